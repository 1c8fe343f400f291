#include <stdio.h>
#include <stdlib.h>

static void accumulate(int *sums, int count) {
    for (int i = 1; i < count; i++) {
        sums[i] += sums[i - 1];
        printf("sums=[%d, %d, %d]\n", sums[0], sums[1], sums[2]);
    }
}

int main(void) {
    int *heap = calloc(3, sizeof *heap);
    int stack[3] = {7, -8, 9};
    scanf("%d %d", &heap[0], &heap[1]);
    accumulate(heap, 3);
    accumulate(stack, 3);
    printf("heap=[%d, %d, %d]\n", heap[0], heap[1], heap[2]);
    free(heap);
    return 0;
}
