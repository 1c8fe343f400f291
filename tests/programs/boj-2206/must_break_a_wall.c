// expect: WA rule-misread 3
// Accepts the goal only after a wall has been broken: on "2 2 / 00 / 00" it prints -1 instead of 3.
#include <stdio.h>

struct Node {
    short x, y;
    int broke, dist;
};

char map[1000][1002];
char visited[1000][1000][2];
struct Node q[2000005];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main() {
    int n, m, front = 0, rear = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", map[i]);
    q[rear++] = (struct Node){0, 0, 0, 1};
    visited[0][0][0] = 1;
    while (front < rear) {
        struct Node cur = q[front++];
        if (cur.x == n - 1 && cur.y == m - 1 && cur.broke == 1) {
            printf("%d\n", cur.dist);
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int nx = cur.x + dx[i], ny = cur.y + dy[i];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            int broke = cur.broke;
            if (map[nx][ny] == '1') broke++;
            if (broke > 1 || visited[nx][ny][broke]) continue;
            visited[nx][ny][broke] = 1;
            q[rear++] = (struct Node){nx, ny, broke, cur.dist + 1};
        }
    }
    printf("-1\n");
    return 0;
}
