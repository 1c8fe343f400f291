// expect: WA rule-misread 10
// Takes a ladder or a snake as a move of its own, after the roll that lands on it.
#include <stdio.h>

int jump[101], dist[101], queue[101], front, rear;

void visit(int x, int d) {
    if (x > 100 || dist[x]) return;
    dist[x] = d;
    queue[rear++] = x;
}

int main(void) {
    int n, m, u, v;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        scanf("%d %d", &u, &v);
        jump[u] = v;
    }
    visit(1, 1);
    while (front < rear) {
        int x = queue[front++];
        if (jump[x]) {
            visit(jump[x], dist[x] + 1);
            continue;
        }
        for (int d = 1; d <= 6; d++) visit(x + d, dist[x] + 1);
    }
    printf("%d\n", dist[100] - 1);
    return 0;
}
