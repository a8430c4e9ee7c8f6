// The system's header. A Mac declares dladdr always, and glibc only for _GNU_SOURCE.
#include <features.h>

#if defined(__OBJC__) && !defined(__USE_GNU)
#include <stddef.h>
#define __USE_GNU 1
#include_next <dlfcn.h>
#undef __USE_GNU
#else
#include_next <dlfcn.h>
#endif
