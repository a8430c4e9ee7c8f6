// A Mac's additions to <string.h>.
#include "replaceable.h"

#include <string.h>

// glibc has these two from 2.38 on. They are here either way, so that the library's exports do not depend on it.
REPLACEABLE size_t strlcpy(char *to, const char *from, size_t size) {
    size_t length = strlen(from);
    if (size) *(char *)mempcpy(to, from, length < size ? length : size - 1) = '\0';
    return length;
}

REPLACEABLE size_t strlcat(char *to, const char *from, size_t size) {
    size_t used = strnlen(to, size);
    return used + strlcpy(to + used, from, size - used);
}

REPLACEABLE char *strnstr(const char *text, const char *part, size_t length) {
    return memmem(text, strnlen(text, length), part, strlen(part));
}

static inline void fill(char *to, const void *pattern, size_t pattern_size, size_t size) {
    for (; size > pattern_size; size -= pattern_size) to = mempcpy(to, pattern, pattern_size);
    memcpy(to, pattern, size);
}

REPLACEABLE void memset_pattern4(void *to, const void *pattern, size_t size) { fill(to, pattern, 4, size); }
REPLACEABLE void memset_pattern8(void *to, const void *pattern, size_t size) { fill(to, pattern, 8, size); }
REPLACEABLE void memset_pattern16(void *to, const void *pattern, size_t size) { fill(to, pattern, 16, size); }
