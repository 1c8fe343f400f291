#include <stdio.h>

int main(void) {
    int ways[2][3] = {{1}};
    for (int r = 0; r < 2; r++)
        for (int c = 0; c < 3; c++) {
            if (r > 0) ways[r][c] += ways[r - 1][c];
            if (c > 0) ways[r][c] += ways[r][c - 1];
            printf("c=%d\nways=[[%d, %d, %d], [%d, %d, %d]]\n", c,
                   ways[0][0], ways[0][1], ways[0][2],
                   ways[1][0], ways[1][1], ways[1][2]);
        }
    return 0;
}
