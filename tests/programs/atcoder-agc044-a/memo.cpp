// expect: AC
// Memoised recursion back from N, with N*D worked out in 128 bits.
#include <algorithm>
#include <iostream>
#include <map>
using namespace std;
using ll = long long;

const int factor[3] = {2, 3, 5};
ll price[3], D;
map<ll, ll> memo;

ll f(ll n) {
    if (n <= 1) return n * D;
    if (memo.count(n)) return memo[n];
    ll best = min<__int128>((__int128)n * D, 1000000000000000000LL);
    for (int i = 0; i < 3; i++) {
        ll k = factor[i], r = n % k;
        best = min(best, f(n / k) + price[i] + r * D);
        if (r) best = min(best, f(n / k + 1) + price[i] + (k - r) * D);
    }
    return memo[n] = best;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        ll n;
        cin >> n >> price[0] >> price[1] >> price[2] >> D;
        memo.clear();
        cout << f(n) << '\n';
    }
}
