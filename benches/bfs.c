// The yardstick for the move engine: a plain array BFS for BOJ 1697, or with -DDSLR for BOJ 9019.
#include <stdio.h>
#include <string.h>

#ifdef DSLR
enum { SIZE = 10000, MOVES = 4 };
#else
enum { SIZE = 100001, MOVES = 3 };
#endif

// For each value, its number of moves; for DSLR, the value and the move that reached it.
static int seen[SIZE];
static int queue[SIZE];

static void search(int from, int to) {
    int head = 0;
    int tail = 0;
    memset(seen, -1, sizeof seen);
    seen[from] = 0;
    queue[tail++] = from;
    while (seen[to] < 0) {
        int x = queue[head++];
#ifdef DSLR
        const int next[MOVES] = {2 * x % SIZE, (x + SIZE - 1) % SIZE, x % 1000 * 10 + x / 1000,
                                 x % 10 * 1000 + x / 10};
#else
        const int next[MOVES] = {x - 1, x + 1, 2 * x};
#endif
        for (int move = 0; move < MOVES; move++) {
            int y = next[move];
            if (y >= 0 && y < SIZE && seen[y] < 0) {
#ifdef DSLR
                seen[y] = x * MOVES + move;
#else
                seen[y] = seen[x] + 1;
#endif
                queue[tail++] = y;
            }
        }
    }
}

int main(void) {
    int from;
    int to;
#ifdef DSLR
    if (scanf("%d", &from) != 1) return 1;
#endif
    while (scanf("%d %d", &from, &to) == 2) {
        search(from, to);
#ifdef DSLR
        char letters[64];
        int first = sizeof letters - 1;
        letters[first] = '\0';
        for (int x = to; x != from; x = seen[x] / MOVES) letters[--first] = "DSLR"[seen[x] % MOVES];
        puts(letters + first);
#else
        printf("%d\n", seen[to]);
#endif
    }
    return 0;
}
