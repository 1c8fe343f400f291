// expect: AC
// Grows typed channels in a queue, and reads a local file unless ONLINE_JUDGE is defined.
#include <cstdio>
#include <cstdlib>
#include <queue>
using namespace std;

bool dead[10];

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 0, x; i < m; i++) {
        scanf("%d", &x);
        dead[x] = true;
    }
    queue<pair<int, int>> q;
    for (int d = 0; d < 10; d++)
        if (!dead[d]) q.push({d, 1});
    int ans = abs(n - 100);
    while (!q.empty()) {
        auto [value, len] = q.front();
        q.pop();
        ans = min(ans, len + abs(value - n));
        if (value == 0 || value > n) continue;
        for (int d = 0; d < 10; d++)
            if (!dead[d]) q.push({value * 10 + d, len + 1});
    }
    printf("%d\n", ans);
}
