// The system's header, and for Objective-C the names that a Mac gives a file's times.
#include_next <sys/stat.h>

#if defined(__OBJC__) && !defined(st_mtimespec)
#define st_atimespec st_atim
#define st_ctimespec st_ctim
#define st_mtimespec st_mtim
#endif
