// expect: AC
// Fills a table of typing costs and relaxes it upwards and then downwards.
#include <stdio.h>

#define SIZE 1000000
#define INF 100000000

int cost[SIZE];

int main() {
    int n, m, mask = 0;
    scanf("%d", &n);
    scanf("%d", &m);
    for (int i = 0; i < m; i++) {
        int d;
        scanf("%d", &d);
        mask |= 1 << d;
    }
    for (int i = 0; i < SIZE; i++) {
        if (mask >> (i % 10) & 1) cost[i] = INF;
        else cost[i] = i < 10 ? 1 : cost[i / 10] + 1;
    }
    cost[100] = 0;
    for (int i = 1; i < SIZE; i++)
        if (cost[i - 1] + 1 < cost[i]) cost[i] = cost[i - 1] + 1;
    for (int i = SIZE - 2; i >= 0; i--)
        if (cost[i + 1] + 1 < cost[i]) cost[i] = cost[i + 1] + 1;
    printf("%d", cost[n]);
}
