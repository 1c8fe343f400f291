// expect: AC
// Breadth-first search over the floors 1..F.
#include <stdio.h>

int q[1000001], presses[1000001];

int main(void) {
    int f, s, g, u, d, head = 0, tail = 0;
    scanf("%d %d %d %d %d", &f, &s, &g, &u, &d);
    q[tail++] = s;
    presses[s] = 1;
    while (head < tail) {
        int x = q[head++];
        if (x + u <= f && !presses[x + u]) {
            presses[x + u] = presses[x] + 1;
            q[tail++] = x + u;
        }
        if (x - d >= 1 && !presses[x - d]) {
            presses[x - d] = presses[x] + 1;
            q[tail++] = x - d;
        }
    }
    if (presses[g])
        printf("%d\n", presses[g] - 1);
    else
        puts("use the stairs");
    return 0;
}
