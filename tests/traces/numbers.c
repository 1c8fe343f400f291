#include <stdio.h>

int main(void) {
    unsigned long long large = 18446744073709551615ULL;
    short small = -3;
    double low = 0, high = 4;
    while (high - low > 0.1) {
        double middle = (low + high) / 2;
        if (middle * middle < 2)
            low = middle;
        else
            high = middle;
        large /= 1000;
        small *= 2;
        printf("middle=%g\nlow=%g\nlarge=%llu\nsmall=%d\n", middle, low, large, small);
    }
    return 0;
}
