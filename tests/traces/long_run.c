#include <stdio.h>

static char is_crossed[200001];

int main(void) {
    int primes = 0;
    for (long long n = 2; n <= 200000; n++) {
        if (is_crossed[n]) continue;
        primes++;
        for (long long multiple = n * n; multiple <= 200000; multiple += n) {
            is_crossed[multiple] = 1;
        }
    }
    printf("primes=%d\n", primes);
    switch (primes % 3) {
    case 0:
        primes = -1;
        break;
    default:
        primes *= 2;
    }
    printf("primes=%d\n", primes);
    printf("primes=%d\n", primes);
    return 0;
}
