// expect: AC
// Searches outwards from N, trying the lower channel first.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    string broken(m, ' ');
    for (char &c : broken) cin >> c;

    int walk = abs(n - 100);
    for (int d = 0; d < walk; d++) {
        for (int channel : {n - d, n + d}) {
            if (channel < 0) continue;
            string s = to_string(channel);
            if (s.find_first_of(broken) == string::npos) {
                cout << min(walk, d + (int)s.size()) << '\n';
                return 0;
            }
        }
    }
    cout << walk << '\n';
}
