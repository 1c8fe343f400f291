// expect: AC
// Scans channels up to 888888, the least bound that is safe.
#include <stdio.h>
#include <stdlib.h>

int broken[10];

int main(void) {
    int n, m, d;
    scanf("%d %d", &n, &m);
    while (m--) {
        scanf("%d", &d);
        broken[d] = 1;
    }
    int best = abs(n - 100);
    for (int c = 0; c <= 888888; c++) {
        int t = c, len = 0, ok = 1;
        do {
            if (broken[t % 10]) ok = 0;
            len++;
            t /= 10;
        } while (t);
        if (ok && len + abs(n - c) < best) best = len + abs(n - c);
    }
    printf("%d\n", best);
    return 0;
}
