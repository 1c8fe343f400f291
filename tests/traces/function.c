#include <stddef.h>

int solution(int A[], size_t A_len) {
    int answer = 0;
    for (size_t i = 0; i < A_len; i++) {
        answer = answer * 10 + A[i];
    }
    return answer;
}
