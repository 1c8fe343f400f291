/* Reads the arguments and writes the answer, for the drivers of C and C++. It is valid in both. */

#ifndef FEWEST_VALUES_H
#define FEWEST_VALUES_H

#include <stddef.h>

/* Ends the run with no verdict, since the argument does not fit the signature. */
void fewest_misfit(void);
/* More nodes than this in an answer are taken for a cycle. */
size_t fewest_most_nodes(void);

/* Passes the bracket that begins a list. */
void fewest_open(void);
/* Whether the list has another element. If not, it passes the list's end. */
int fewest_has_more(void);
/* Passes this word, if it comes next. */
int fewest_takes(const char *word);
long long fewest_whole(long long least, long long most);
double fewest_decimal(void);
int fewest_boolean(void);
char fewest_character(void);
/* It lasts as long as the program. */
char *fewest_text(void);

void fewest_put(const char *json);
void fewest_put_whole(long long value);
void fewest_put_unsigned(unsigned long long value);
void fewest_put_decimal(double value);
void fewest_put_text(const char *text, size_t length);
void fewest_finish(void);

enum fewest_kind { FEWEST_INT, FEWEST_LONG, FEWEST_DOUBLE, FEWEST_BOOL, FEWEST_CHAR, FEWEST_TEXT };

/* A value of C, in so many arrays. The length of each is noted, the outermost first. */
void fewest_read_c(enum fewest_kind kind, int depth, void *value, size_t *lengths);
/* Its arrays are taken to be as long as those of the right answer, as on Programmers. */
void fewest_write_c(enum fewest_kind kind, int depth, const void *value);

#endif
