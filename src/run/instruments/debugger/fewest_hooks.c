/* Is linked into a program that is traced. It is valid C and C++. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <iostream>
extern "C" {
#endif

/* What a line prints is then in the file before the next line runs. The flag of cout outlives a
   call of sync_with_stdio, which gives it a new buffer. */
__attribute__((constructor(101))) static void print_at_once(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static const std::ios_base::Init streams;
    std::cout.setf(std::ios_base::unitbuf);
#endif
}

/* The start and the size of the latest blocks, from which the debugger learns how many items a
   pointer leads to. Apple's linker cannot put one function in the place of another. */
#ifndef __APPLE__
enum { BLOCKS = 256 };
uint64_t fewest_blocks[BLOCKS][2];

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

static void forget(const void *block) {
    for (int place = 0; place < BLOCKS; place++) {
        if (fewest_blocks[place][0] == (uintptr_t)block) {
            fewest_blocks[place][0] = 0;
        }
    }
}

static void *noted(void *block, size_t size) {
    static unsigned count;
    uint64_t *row = fewest_blocks[count++ % BLOCKS];
    row[0] = (uintptr_t)block;
    row[1] = size;
    return block;
}

void *__wrap_malloc(size_t size) { return noted(__real_malloc(size), size); }

void *__wrap_calloc(size_t count, size_t size) {
    return noted(__real_calloc(count, size), count * size);
}

void *__wrap_realloc(void *block, size_t size) {
    forget(block);
    return noted(__real_realloc(block, size), size);
}

void __wrap_free(void *block) {
    forget(block);
    __real_free(block);
}
#endif

#ifdef __cplusplus
}
#endif
