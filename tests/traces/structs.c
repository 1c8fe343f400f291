#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int start, end;
} Meeting;

static int by_end(const void *a, const void *b) {
    return ((const Meeting *)a)->end - ((const Meeting *)b)->end;
}

int main(void) {
    Meeting all[3] = {{5, 9}, {1, 4}, {3, 6}};
    qsort(all, 3, sizeof *all, by_end);
    for (int i = 0; i < 3; i++) {
        Meeting next = all[i];
        printf("next=Meeting(start=%d, end=%d)\n", next.start, next.end);
    }
    return 0;
}
