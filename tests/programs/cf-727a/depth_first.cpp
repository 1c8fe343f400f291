// expect: AC
// Depth-first search in 64 bits that tries 10x+1 before 2x.
#include <iostream>
#include <vector>
using namespace std;

long long a, b;
vector<long long> path;

bool dfs(long long x) {
    if (x > b) return false;
    path.push_back(x);
    if (x == b || dfs(x * 10 + 1) || dfs(x * 2)) return true;
    path.pop_back();
    return false;
}

int main() {
    cin >> a >> b;
    if (!dfs(a)) {
        cout << "NO\n";
        return 0;
    }
    cout << "YES\n" << path.size() << '\n';
    for (long long x : path) cout << x << ' ';
    cout << '\n';
}
