#include <stdio.h>
int main(void) {
    int x = 7;
    for (int i = 0; i < 2; i++) {
        int x = i + 100;
        printf("x'=%d\n", x);
    }
    int count = 0;
    while (count < 3) count++;
    printf("x=%d\ncount=%d\n", x, count);
    return 0;
}
