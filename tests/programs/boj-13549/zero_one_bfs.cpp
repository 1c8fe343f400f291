// expect: AC
// 0-1 breadth-first search with a deque.
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> dist(100001, 1e9);
    deque<int> dq = {n};
    dist[n] = 0;
    while (!dq.empty()) {
        int x = dq.front();
        dq.pop_front();
        if (x * 2 <= 100000 && dist[x] < dist[x * 2]) {
            dist[x * 2] = dist[x];
            dq.push_front(x * 2);
        }
        for (int y : {x - 1, x + 1}) {
            if (y >= 0 && y <= 100000 && dist[x] + 1 < dist[y]) {
                dist[y] = dist[x] + 1;
                dq.push_back(y);
            }
        }
    }
    cout << dist[k] << endl;
}
