/* Records each line the first time that it runs. It is valid C and C++. */

#include <stdio.h>

#ifndef FEWEST_LINES
#define FEWEST_LINES ""
#define FEWEST_LAST_LINE 0
#endif

static char fewest_has_run[FEWEST_LAST_LINE + 1];

static void fewest_record(int line) {
    static FILE *record;
    if (record == NULL && (record = fopen("fewest-record", "w")) != NULL) {
        fputs("{\"lines\":[" FEWEST_LINES "]}\n", record);
    }
    if (record != NULL) {
        fprintf(record, "{\"line\":%d}\n", line);
        fflush(record);
    }
    fewest_has_run[line] = 1;
}

static inline void fewest_ran(int line) {
    if (!fewest_has_run[line]) {
        fewest_record(line);
    }
}
