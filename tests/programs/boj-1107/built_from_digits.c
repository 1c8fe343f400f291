// expect: AC
// Tries every prefix of N followed by one free digit and a run of one repeated digit.
#include <stdio.h>
#include <stdlib.h>

int cost(int channel, int n, const int *broken) {
    int presses = abs(channel - n);
    do {
        if (broken[channel % 10]) return 9999999;
        presses += 1;
        channel /= 10;
    } while (channel > 0);
    return presses;
}

int main(void) {
    int n, m, key, broken[10] = {0};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        scanf("%d", &key);
        broken[key] = 1;
    }
    int best = abs(n - 100);
    for (int scale = 1; scale <= 100000; scale *= 10) {
        int prefix = n / scale / 10 * 10;
        for (int turn = 0; turn <= 9; turn++) {
            for (int fill = 0; fill <= 9; fill++) {
                int presses = cost((prefix + turn) * scale + scale / 9 * fill, n, broken);
                if (scale == 1) presses = cost(prefix + turn, n, broken);
                if (presses < best) best = presses;
                presses = cost(turn * scale + (scale - 1) / 9 * fill, n, broken);
                if (presses < best) best = presses;
            }
        }
    }
    printf("%d\n", best);
    return 0;
}
