/* Reads which of the edits in a program is to run. It is valid C and C++. */

#include <stdio.h>

int fewest_edit = -1;

__attribute__((constructor)) static void read_the_edit(void) {
    FILE *file = fopen("fewest-edit", "r");
    if (file != NULL) {
        if (fscanf(file, "%d", &fewest_edit) != 1) {
            fewest_edit = -1;
        }
        fclose(file);
    }
}
