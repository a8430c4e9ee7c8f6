// Written for Linux, with its own versions of what a Mac has, and other uses for a Mac's names.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#if defined(TARGET_OS_MAC) || defined(MIN) || defined(TRUE) || defined(__unused)
#error "a Mac's macros have reached a plain C file"
#endif

typedef struct {
    int __unused, __used;
} Boolean;

static char *strnstr(const char *text, const char *part, size_t length) { return (char *)(length ? part : text); }

static void *reallocf(void *block, size_t size) { return (char *)block + size; }

int main(void) {
    char text[] = "ours", copy[3];
    strlcpy(copy, text, sizeof copy);
    printf("%s %s %s\n", strnstr("", "own", 1), (char *)reallocf(text, 1), copy);
}
