// Nothing here allocates or locks, since a crash may come from within malloc.
#include "last_words.h"

#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

static struct last_words *destination;
static pid_t test_process; // a child of fork keeps quiet

void call_locate(struct call *call, uintptr_t return_address) {
    struct dl_find_object found;
    bool known = _dl_find_object((void *)(return_address - 1), &found) == 0;
    const char *name = known ? found.dlfo_link_map->l_name : "?";
    call->return_address = return_address;
    call->bias = known ? found.dlfo_link_map->l_addr : 0;
    size_t length = strnlen(name, sizeof call->module - 1);
    memcpy(call->module, name, length);
    call->module[length] = '\0';
}

// Each call is stored as it is found, because unwinding a damaged stack may crash too.
static _Unwind_Reason_Code add_call(struct _Unwind_Context *context, void *in_handler) {
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
    if (interrupted) *(bool *)in_handler = false;
    if (*(bool *)in_handler || !address) return _URC_NO_REASON;
    // An interrupted frame gives the instruction itself, where the others give the one after.
    call_locate(&destination->calls[destination->depth], address + (interrupted != 0));
    return ++destination->depth < LAST_WORDS_DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// Whether this thread was the first to speak.
static bool speak(bool in_handler) {
    static atomic_bool spoken;
    if (getpid() != test_process) return true;
    if (atomic_exchange(&spoken, true)) return false;
    _Unwind_Backtrace(add_call, &in_handler);
    return true;
}

static void on_signal(int number) {
    if (!speak(true)) sleep(1); // for the other thread to finish
    signal(number, SIG_DFL);
    raise(number);
}

static void on_exit_call(void) { speak(false); }

void last_words_leave_in(struct last_words *words) {
    destination = words;
    test_process = getpid();
    atexit(on_exit_call);

    static char spare_stack[1 << 16]; // for endless recursion
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && current.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);

    const int signals[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP, LAST_WORDS_SIGNAL};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction old;
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, NULL);
    }
}
