// expect: AC
// Breadth-first search over 0..100000.
#include <iostream>
#include <queue>
using namespace std;

int dist[100001];

int main() {
    int n, k;
    cin >> n >> k;
    queue<int> q;
    q.push(n);
    dist[n] = 1;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        for (int y : {x - 1, x + 1, x * 2}) {
            if (y < 0 || y > 100000 || dist[y]) continue;
            dist[y] = dist[x] + 1;
            q.push(y);
        }
    }
    cout << dist[k] - 1 << '\n';
}
