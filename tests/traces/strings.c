#include <stdio.h>
#include <string.h>

int main(void) {
    char word[16] = "stressed";
    const char *greeting = "안녕";
    size_t length = strlen(word);
    for (size_t i = 0; i < length / 2; i++) {
        char kept = word[i];
        word[i] = word[length - 1 - i];
        word[length - 1 - i] = kept;
        printf("kept='%c'\nword=\"%s\"\n", kept, word);
    }
    printf("greeting=\"%s\"\n", greeting);
    return 0;
}
