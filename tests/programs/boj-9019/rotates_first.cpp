// expect: AC
// Breadth-first search with parent links that tries R, L, S, D in that order.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int from[10000], q[10000];
char how[10000];

int main() {
    int t;
    cin >> t;
    while (t--) {
        int a, b, head = 0, tail = 0;
        cin >> a >> b;
        fill(from, from + 10000, -1);
        from[a] = a;
        q[tail++] = a;
        while (from[b] == -1) {
            int x = q[head++];
            int to[4] = {x % 10 * 1000 + x / 10, x % 1000 * 10 + x / 1000, x == 0 ? 9999 : x - 1, x * 2 % 10000};
            for (int i = 0; i < 4; i++) {
                if (from[to[i]] != -1) continue;
                from[to[i]] = x;
                how[to[i]] = "RLSD"[i];
                q[tail++] = to[i];
            }
        }
        string answer;
        for (int x = b; x != a; x = from[x]) answer += how[x];
        reverse(answer.begin(), answer.end());
        cout << answer << '\n';
    }
}
