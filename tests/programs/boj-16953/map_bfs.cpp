// expect: AC
// Searches forwards and keeps distances in a map.
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int main() {
    ll a, b;
    cin >> a >> b;
    map<ll, int> dist{{a, 1}};
    queue<ll> q;
    q.push(a);
    while (!q.empty()) {
        ll x = q.front();
        q.pop();
        for (ll y : {x * 2, x * 10 + 1}) {
            if (y > b || dist.count(y)) continue;
            dist[y] = dist[x] + 1;
            q.push(y);
        }
    }
    cout << (dist.count(b) ? dist[b] : -1) << '\n';
}
