// expect: AC
// Walks back from m, halving when it is even and adding 1 otherwise.
#include <stdio.h>

int main(void) {
    int n, m, clicks = 0;
    scanf("%d %d", &n, &m);
    while (m > n) {
        m = m % 2 ? m + 1 : m / 2;
        clicks++;
    }
    printf("%d\n", clicks + n - m);
    return 0;
}
