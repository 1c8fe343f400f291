#include <stdio.h>

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("a=%d\n", a);
    long long product = 1;
    for (int i = 1; i <= a; i++) {
        product *= b + i;
        printf("i=%d\nproduct=%lld\n", i, product);
    }
    do {
        b /= 2;
        if (b % 2 == 1) continue;
        printf("b=%d\n", b);
    } while (b > 0);
    return 0;
}
