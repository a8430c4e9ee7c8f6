#include "ending.h"

#include "blocks.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

typedef int main_function(int, char **, char **);
typedef int start_function(main_function *, int, char **, void *, void *, void *, void *);

static void (*ending)(const void *floor);
static main_function *programs_main;

EXPORT __attribute__((noinline)) void exit(int status) {
    if (ending) ending(__builtin_frame_address(0));
    ((void (*)(int))dlsym(RTLD_NEXT, "exit"))(status);
    __builtin_unreachable();
}

static int run_main(int argc, char **argv, char **environment) {
    int status = programs_main(argc, argv, environment);
    if (ending) ending(__builtin_frame_address(0));
    return status;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): glibc's own name
EXPORT int __libc_start_main(main_function *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                             void *stack_end) {
    programs_main = main;
    start_function *start = (start_function *)dlsym(RTLD_NEXT, "__libc_start_main");
    return start(run_main, argc, argv, init, fini, loader_fini, stack_end);
}

// The command put this library first in the list. The programs that this one starts have no use for it.
static void leave_the_environment(void) {
    const char *list = getenv("LD_PRELOAD"), *others = list ? strchr(list, ':') : NULL;
    if (others)
        setenv("LD_PRELOAD", others + 1, true);
    else
        unsetenv("LD_PRELOAD");
}

bool ending_attach(void (*function)(const void *floor)) {
    leave_the_environment();
    if (!blocks_attach()) return false;
    ending = function;
    return true;
}
