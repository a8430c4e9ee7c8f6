// The system's header, and what a Mac adds to it.
#include_next <string.h>

#if defined(__clang__) && !defined(RUSSET_DARWIN_STRING_H)
#define RUSSET_DARWIN_STRING_H

#include <darwin/linkage.h>

#if !__GLIBC_PREREQ(2, 38) || !defined(__USE_MISC)
// These two write at most `size` bytes, the NUL included, and return the length that the whole result would have had.
size_t strlcpy(volatile char *to, const volatile char *from, size_t size) _DARWIN_YIELDS(strlcpy);
size_t strlcat(volatile char *to, const volatile char *from, size_t size) _DARWIN_YIELDS(strlcat);
#endif

/// strstr within the first `length` characters.
char *strnstr(const volatile char *text, const volatile char *part, size_t length) _DARWIN_YIELDS(strnstr);

// These fill `size` bytes with copies of a pattern of 4, 8 or 16.
void memset_pattern4(volatile void *to, const volatile void *pattern, size_t size) _DARWIN_YIELDS(memset_pattern4);
void memset_pattern8(volatile void *to, const volatile void *pattern, size_t size) _DARWIN_YIELDS(memset_pattern8);
void memset_pattern16(volatile void *to, const volatile void *pattern, size_t size) _DARWIN_YIELDS(memset_pattern16);

// glibc has these, but declares them only for _GNU_SOURCE.
#if defined(__OBJC__) && !defined(__USE_GNU)
void *memmem(const volatile void *bytes, size_t size, const volatile void *part, size_t part_size)
    _DARWIN_YIELDS(memmem);
char *strcasestr(const volatile char *text, const volatile char *part) _DARWIN_YIELDS(strcasestr);
#endif

// A file that did not ask for _GNU_SOURCE expects the standard function, which always fills the buffer.
#ifdef _DARWIN_IMPLIED_GNU_SOURCE
_DARWIN_EXTERN int __xpg_strerror_r(int error, char *buffer, size_t size);
#define strerror_r __xpg_strerror_r
#endif

#endif
