// expect: WA state-too-small 12
// Keeps one mark for each cell, and sets it before it asks whether the wall can still be broken.
#include <stdio.h>

char map[1000][1002], broken[1000][1000];
int dist[1000][1000], queue[1000000], dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

int main(void) {
    int n, m, front = 0, rear = 1;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", map[r]);
    dist[0][0] = 1;
    for (; front < rear; front++) {
        int r = queue[front] / m, c = queue[front] % m;
        for (int i = 0; i < 4; i++) {
            int y = r + dr[i], x = c + dc[i];
            if (y < 0 || y >= n || x < 0 || x >= m || dist[y][x]) continue;
            dist[y][x] = dist[r][c] + 1;
            broken[y][x] = broken[r][c] + (map[y][x] == '1');
            if (broken[y][x] <= 1) queue[rear++] = y * m + x;
        }
    }
    printf("%d\n", dist[n - 1][m - 1] ? dist[n - 1][m - 1] : -1);
    return 0;
}
