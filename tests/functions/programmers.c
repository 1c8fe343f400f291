#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int calls;

char* solution(int n, long long big, double x, bool flag, const char* s, int A[], size_t A_len, const char* words[], size_t words_len, int** grid, size_t grid_rows, size_t grid_cols) {
    printf("debugging %d\n", n);
    long long total = n * ++calls + big + llround(x * 100) + flag;
    for (int i = 0; i < A_len; i++) total += A[i];
    for (int i = 0; i < grid_rows; i++)
        for (int j = 0; j < grid_cols; j++) total += i * grid[i][j];
    char* answer = (char*)malloc(1000);
    strcpy(answer, s);
    for (int i = 0; i < words_len; i++) strcat(answer, words[i]);
    sprintf(answer + strlen(answer), "%lld", total);
    return answer;
}
