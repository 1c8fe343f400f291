// expect: WA fields-swapped 9
// Reads the height before the width: on "1 / 4 2 / 0 0 1 1 / 0 1 1 0" it prints -1 instead of 2.
#include <stdio.h>

typedef struct {
    int r, c, used, moves;
} State;

int board[200][200];
char visited[200][200][31];
State q[200 * 200 * 31 + 1];
int dr[12] = {-2, -2, -1, -1, 1, 1, 2, 2, 0, 1, 0, -1};
int dc[12] = {-1, 1, -2, 2, -2, 2, -1, 1, 1, 0, -1, 0};

int main() {
    int k, w, h, front = 0, rear = 0;
    scanf("%d", &k);
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            scanf("%d", &board[i][j]);
    q[rear++] = (State){0, 0, 0, 0};
    visited[0][0][0] = 1;
    while (front < rear) {
        State s = q[front++];
        if (s.r == h - 1 && s.c == w - 1) {
            printf("%d\n", s.moves);
            return 0;
        }
        for (int i = 0; i < 12; i++) {
            int r = s.r + dr[i], c = s.c + dc[i];
            int used = s.used;
            if (i < 8) used++;
            if (used > k) continue;
            if (r < 0 || r >= h || c < 0 || c >= w) continue;
            if (board[r][c] == 1 || visited[r][c][used]) continue;
            visited[r][c][used] = 1;
            q[rear++] = (State){r, c, used, s.moves + 1};
        }
    }
    printf("-1\n");
    return 0;
}
