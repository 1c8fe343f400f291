#include <stdio.h>

static int choose(int n, int k) {
    printf("n=%d\nk=%d\n", n, k);
    if (k == 0 || k == n) return 1;
    int sum = choose(n - 1, k - 1) + choose(n - 1, k);
    printf("sum=%d\n", sum);
    return sum;
}

int main(void) {
    int ways = choose(4, 2);
    printf("ways=%d\n", ways);
    return 0;
}
