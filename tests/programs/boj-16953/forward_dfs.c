// expect: AC
// Searches forwards by recursion in 64 bits.
#include <stdio.h>

long long a, b;
int answer = -1;

void dfs(long long x, int depth) {
    if (x > b) return;
    if (x == b && (answer < 0 || depth < answer)) answer = depth;
    dfs(x * 2, depth + 1);
    dfs(x * 10 + 1, depth + 1);
}

int main(void) {
    scanf("%lld %lld", &a, &b);
    dfs(a, 1);
    printf("%d\n", answer);
    return 0;
}
