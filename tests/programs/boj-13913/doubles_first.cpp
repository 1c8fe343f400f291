// expect: AC
// Breadth-first search with parent links that tries 2x, x+1, x-1 in that order.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> from(100001, -1);
    queue<int> q;
    q.push(n);
    from[n] = n;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        for (int y : {x * 2, x + 1, x - 1}) {
            if (y < 0 || y > 100000 || from[y] != -1) continue;
            from[y] = x;
            q.push(y);
        }
    }
    vector<int> path = {k};
    while (path.back() != n) path.push_back(from[path.back()]);
    cout << path.size() - 1 << '\n';
    for (int i = path.size() - 1; i >= 0; i--) cout << path[i] << ' ';
    cout << '\n';
}
