// expect: AC
// A table with links that prefers x-1, then x/2, then x/3 on a tie.
#include <cstdio>

int dp[1000001], nxt[1000001];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++) {
        int best = i - 1;
        if (i % 2 == 0 && dp[i / 2] < dp[best]) best = i / 2;
        if (i % 3 == 0 && dp[i / 3] < dp[best]) best = i / 3;
        dp[i] = dp[best] + 1;
        nxt[i] = best;
    }
    printf("%d\n", dp[n]);
    for (int x = n; x > 0; x = nxt[x]) printf("%d ", x);
    puts("");
}
