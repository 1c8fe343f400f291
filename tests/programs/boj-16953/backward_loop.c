// expect: AC
// Walks back from B until it meets A, passes it, or sticks.
#include <stdio.h>

int main(void) {
    int a, b, count = 1;
    scanf("%d %d", &a, &b);
    while (b > a) {
        if (b % 10 == 1) {
            b = (b - 1) / 10;
        } else if (b % 2 == 0) {
            b = b / 2;
        } else {
            break;
        }
        count += 1;
    }
    if (b != a) count = -1;
    printf("%d\n", count);
    return 0;
}
