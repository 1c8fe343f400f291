// expect: AC
// Memoised recursion back from Y that rounds an odd number both ways before halving.
#include <algorithm>
#include <iostream>
#include <map>
using namespace std;
using ll = long long;

ll X, Y;
map<ll, ll> memo;

ll f(ll y) {
    if (y <= X) return X - y;
    if (memo.count(y)) return memo[y];
    ll best = y - X;
    if (y % 2 == 0) best = min(best, f(y / 2) + 1);
    else best = min({best, f(y / 2) + 2, f(y / 2 + 1) + 2});
    return memo[y] = best;
}

int main() {
    cin >> X >> Y;
    cout << f(Y) << endl;
}
