/* The input is JSON as fewest writes it: with no spaces, and escapes only for signs of ASCII. */

#include "fewest_values.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *next;
static size_t input_bytes;
static FILE *answer;
static FILE *right_lengths;

static void *grown(void *block, size_t bytes) {
    void *larger = realloc(block, bytes);
    if (larger == NULL) {
        abort();
    }
    return larger;
}

/* It runs before the learner's own globals are made, since those may print too. A learner may
   have a global named `dup` or `open`, which would take the place of the library's function. */
__attribute__((constructor(101))) static void divert_output(void) {
#ifdef _WIN32
    answer = _fdopen(_dup(1), "wb");
    FILE *nowhere = fopen("NUL", "w");
#else
    answer = fdopen(fcntl(1, F_DUPFD, 3), "w");
    FILE *nowhere = fopen("/dev/null", "w");
#endif
    if (answer == NULL || nowhere == NULL || dup2(fileno(nowhere), 1) < 0) {
        perror("standard output");
        exit(1);
    }
    fclose(nowhere);
    for (size_t room = 4096;; room *= 2) {
        next = (char *)grown(next, room + 1);
        input_bytes += fread(next + input_bytes, 1, room - input_bytes, stdin);
        if (input_bytes < room) {
            break;
        }
    }
    next[input_bytes] = '\0';
}

static char peek(void) {
    while (*next == ',' || *next == '\n' || *next == '\r') {
        next++;
    }
    return *next;
}

void fewest_misfit(void) {
    fprintf(stderr, "\nfewest-misfit %.*s\n", (int)strcspn(next, ",]\n"), next);
    exit(1);
}

size_t fewest_most_nodes(void) { return 1000000 + input_bytes; }

int fewest_takes(const char *word) {
    int is_next = peek() == *word && strncmp(next, word, strlen(word)) == 0;
    next += is_next ? strlen(word) : 0;
    return is_next;
}

void fewest_open(void) {
    if (!fewest_takes("[")) {
        fewest_misfit();
    }
}

int fewest_has_more(void) { return !fewest_takes("]"); }

long long fewest_whole(long long least, long long most) {
    char *end;
    peek();
    errno = 0;
    long long value = strtoll(next, &end, 10);
    if (end == next || *end == '.' || errno != 0 || value < least || value > most) {
        fewest_misfit();
    }
    next = end;
    return value;
}

double fewest_decimal(void) {
    char *end;
    peek();
    double value = strtod(next, &end);
    if (end == next) {
        fewest_misfit();
    }
    next = end;
    return value;
}

int fewest_boolean(void) {
    int value = fewest_takes("true");
    if (!value && !fewest_takes("false")) {
        fewest_misfit();
    }
    return value;
}

/* No letter of a pattern is a control character, so a backslash only hides a quote or another. */
char *fewest_text(void) {
    if (!fewest_takes("\"")) {
        fewest_misfit();
    }
    size_t length = 0;
    for (char *end = next; *end != '"' && *end != '\0'; end += *end == '\\' ? 2 : 1) {
        length++;
    }
    char *text = (char *)grown(NULL, length + 1);
    for (size_t at = 0; at < length; at++) {
        next += *next == '\\';
        text[at] = *next++;
    }
    text[length] = '\0';
    next++;
    return text;
}

char fewest_character(void) {
    peek();
    char *start = next;
    char *text = fewest_text();
    if (strlen(text) != 1) {
        next = start;
        fewest_misfit();
    }
    char character = *text;
    free(text);
    return character;
}

void fewest_put(const char *json) { fputs(json, answer); }

void fewest_put_whole(long long value) { fprintf(answer, "%lld", value); }

void fewest_put_unsigned(unsigned long long value) { fprintf(answer, "%llu", value); }

/* With as few digits as give the same value back. */
void fewest_put_decimal(double value) {
    char digits[32];
    for (int count = 15; count <= 17; count++) {
        snprintf(digits, sizeof digits, "%.*g", count, value);
        if (strtod(digits, NULL) == value) {
            break;
        }
    }
    fprintf(answer, "%s%s", digits, strpbrk(digits, ".en") == NULL ? ".0" : "");
}

void fewest_put_text(const char *text, size_t length) {
    fputc('"', answer);
    for (size_t at = 0; at < length; at++) {
        unsigned char byte = (unsigned char)text[at];
        if (byte < ' ') {
            fprintf(answer, "\\u%04x", byte);
        } else if (byte == '"' || byte == '\\') {
            fprintf(answer, "\\%c", byte);
        } else {
            fputc(byte, answer);
        }
    }
    fputc('"', answer);
}

void fewest_finish(void) {
    fputc('\n', answer);
    fflush(answer);
}

static size_t size_of(enum fewest_kind kind, int depth) {
    static const size_t sizes[] = {sizeof(int),  sizeof(long long), sizeof(double),
                                   sizeof(bool), sizeof(char),      sizeof(char *)};
    return depth > 0 ? sizeof(void *) : sizes[kind];
}

static void read_element(enum fewest_kind kind, void *value) {
    switch (kind) {
    case FEWEST_INT:
        *(int *)value = (int)fewest_whole(INT_MIN, INT_MAX);
        break;
    case FEWEST_LONG:
        *(long long *)value = fewest_whole(LLONG_MIN, LLONG_MAX);
        break;
    case FEWEST_DOUBLE:
        *(double *)value = fewest_decimal();
        break;
    case FEWEST_BOOL:
        *(bool *)value = fewest_boolean();
        break;
    case FEWEST_CHAR:
        *(char *)value = fewest_character();
        break;
    case FEWEST_TEXT:
        *(char **)value = fewest_text();
        break;
    }
}

void fewest_read_c(enum fewest_kind kind, int depth, void *value, size_t *lengths) {
    if (depth == 0) {
        read_element(kind, value);
        return;
    }
    size_t size = size_of(kind, depth - 1), count = 0, room = 0;
    char *array = NULL;
    for (fewest_open(); fewest_has_more(); count++) {
        if (count == room) {
            room = 2 * room + 4;
            array = (char *)grown(array, room * size);
        }
        fewest_read_c(kind, depth - 1, array + count * size, lengths + 1);
    }
    /* With no room to spare, the sanitizers see an index that is one too far. */
    *(void **)value = grown(array, count > 0 ? count * size : 1);
    *lengths = count;
}

static void write_element(enum fewest_kind kind, const void *value) {
    switch (kind) {
    case FEWEST_INT:
        fewest_put_whole(*(const int *)value);
        break;
    case FEWEST_LONG:
        fewest_put_whole(*(const long long *)value);
        break;
    case FEWEST_DOUBLE:
        fewest_put_decimal(*(const double *)value);
        break;
    case FEWEST_BOOL:
        fewest_put(*(const char *)value ? "true" : "false");
        break;
    case FEWEST_CHAR:
        fewest_put_text((const char *)value, 1);
        break;
    case FEWEST_TEXT:
        fewest_put_text(*(const char *const *)value, strlen(*(const char *const *)value));
        break;
    }
}

static size_t next_right_length(void) {
    unsigned long length = 0;
    if (right_lengths == NULL) {
        right_lengths = fopen("fewest-lengths", "r");
    }
    return right_lengths != NULL && fscanf(right_lengths, "%lu", &length) == 1 ? length : 0;
}

void fewest_write_c(enum fewest_kind kind, int depth, const void *value) {
    size_t count = depth > 0 ? next_right_length() : 0;
    int is_needed = count > 0 || (depth == 0 && kind == FEWEST_TEXT);
    if (is_needed && *(const void *const *)value == NULL) {
        fewest_put("null");
    } else if (depth == 0) {
        write_element(kind, value);
    } else {
        fewest_put("[");
        for (size_t at = 0; at < count; at++) {
            fewest_put(at > 0 ? "," : "");
            const char *array = *(const char *const *)value;
            fewest_write_c(kind, depth - 1, array + at * size_of(kind, depth - 1));
        }
        fewest_put("]");
    }
}
