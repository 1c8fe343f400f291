// expect: WA range-cut-short 5
// Never steps past the higher of the two stones, though going past and coming back can be quicker.
#include <stdio.h>

int dist[100001], queue[100001];

int main(void) {
    int a, b, n, m, front = 0, rear = 0;
    scanf("%d %d %d %d", &a, &b, &n, &m);
    int top = n > m ? n : m;
    queue[rear++] = n;
    dist[n] = 1;
    while (!dist[m]) {
        int x = queue[front++], next[8] = {x + 1, x - 1, x + a, x - a, x + b, x - b, x * a, x * b};
        for (int i = 0; i < 8; i++) {
            if (next[i] < 0 || next[i] > top || dist[next[i]]) continue;
            dist[next[i]] = dist[x] + 1;
            queue[rear++] = next[i];
        }
    }
    printf("%d\n", dist[m] - 1);
    return 0;
}
