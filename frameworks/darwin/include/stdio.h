// The system's header. A Mac declares these two always, and glibc only for _GNU_SOURCE.
#include_next <stdio.h>

#if defined(__OBJC__) && !defined(__USE_GNU) && !defined(RUSSET_DARWIN_STDIO_H)
#define RUSSET_DARWIN_STDIO_H

extern int asprintf(char **result, const char *format, ...);
extern int vasprintf(char **result, const char *format, __builtin_va_list arguments);

#endif
