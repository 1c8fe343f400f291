// expect: WA range-cut-short 4
// Treats the stones as starting at 1, so stone 0 is never reached: on "2 3 1 0" it prints -1 instead of 1.
#include <stdio.h>

int dist[100001];
int queue[100005];

int main() {
    int a, b, n, m;
    scanf("%d %d %d %d", &a, &b, &n, &m);
    int front = 0, rear = 0;
    queue[rear++] = n;
    dist[n] = 1;
    while (front < rear) {
        int x = queue[front++];
        if (x == m) break;
        int next[8] = {x + 1, x - 1, x + a, x - a, x + b, x - b, x * a, x * b};
        for (int i = 0; i < 8; i++) {
            int nx = next[i];
            if (nx > 0 && nx <= 100000 && dist[nx] == 0) {
                dist[nx] = dist[x] + 1;
                queue[rear++] = nx;
            }
        }
    }
    printf("%d\n", dist[m] - 1);
    return 0;
}
