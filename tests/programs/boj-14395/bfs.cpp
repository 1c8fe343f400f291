// expect: AC
// Breadth-first search with a set that tries the operators in ASCII order.
#include <iostream>
#include <queue>
#include <set>
#include <string>
using namespace std;

int main() {
    long long s, t;
    cin >> s >> t;
    set<long long> seen = {s};
    queue<pair<long long, string>> q;
    q.push({s, ""});
    while (!q.empty()) {
        auto [x, ops] = q.front();
        q.pop();
        if (x == t) {
            cout << (ops.empty() ? "0" : ops) << '\n';
            return 0;
        }
        long long to[3] = {x * x, x + x, 1};
        for (int i = 0; i < 3; i++)
            if (to[i] <= t && seen.insert(to[i]).second) q.push({to[i], ops + "*+/"[i]});
    }
    cout << -1 << '\n';
}
