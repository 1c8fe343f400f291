// expect: AC
// Searches forwards in 32 bits, dividing B to rule out overflow.
#include <stdio.h>

int queue[100000], depth[100000];

int main() {
    int b, head = 0, tail = 1;
    scanf("%d%d", &queue[0], &b);
    depth[0] = 1;
    for (; head < tail && queue[head] != b; head++) {
        int x = queue[head];
        if (x <= b / 2) {
            queue[tail] = x * 2;
            depth[tail++] = depth[head] + 1;
        }
        if (x <= (b - 1) / 10) {
            queue[tail] = x * 10 + 1;
            depth[tail++] = depth[head] + 1;
        }
    }
    printf("%d", head < tail ? depth[head] : -1);
}
