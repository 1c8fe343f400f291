// expect: WA rule-misread 3
// S turns 1 into 9999 instead of 0, so it fails on the case `1 9999`.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

string bfs(int a, int b) {
    vector<bool> seen(10000);
    queue<pair<int, string>> q;
    q.push({a, ""});
    seen[a] = true;
    while (!q.empty()) {
        auto [x, s] = q.front();
        q.pop();
        if (x == b) return s;
        int to[4] = {x * 2 % 10000, x - 1, x % 1000 * 10 + x / 1000, x % 10 * 1000 + x / 10};
        if (to[1] <= 0) to[1] = 9999;
        for (int i = 0; i < 4; i++) {
            if (seen[to[i]]) continue;
            seen[to[i]] = true;
            q.push({to[i], s + "DSLR"[i]});
        }
    }
    return "";
}

int main() {
    int t, a, b;
    cin >> t;
    while (t-- && cin >> a >> b) cout << bfs(a, b) << '\n';
}
