// A thread stops inside a signal handler. The signal is the one with which glibc has all threads change their user,
// because glibc lets no program block it or wait for it.
#include "world.h"

#include "base/memory.h"
#include "base/os.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

enum { STOP_SIGNAL = 33, PATIENCE_SECONDS = 20 };

extern void *__libc_stack_end; // NOLINT(bugprone-reserved-identifier): glibc's own name

static size_t static_storage_size, thread_record_size;
static struct range c_library;

static struct stopped_thread *_Atomic stopped;
static atomic_uint resumed, in_handler;

bool world_prepare(void) {
    void (*get_static_size)(size_t *, size_t *) = dlsym(RTLD_DEFAULT, "_dl_get_tls_static_info");
    const uint32_t *record_size = dlsym(RTLD_DEFAULT, "_thread_db_sizeof_pthread");
    struct dl_find_object library;
    if (!get_static_size || !record_size || _dl_find_object((void *)record_size, &library) != 0) return false;
    get_static_size(&static_storage_size, &(size_t){0});
    thread_record_size = *record_size;
    c_library = (struct range){(uintptr_t)library.dlfo_map_start, (uintptr_t)library.dlfo_map_end};
    return true;
}

// What a thread says of itself

struct unwinding {
    struct stopped_thread *thread;
    uintptr_t floor;
};

// The C library's frames are full of holes, which show whatever dead frames left there. Nothing of the program's is in
// them but its saved registers, and the unwinder gives those back.
static _Unwind_Reason_Code skip_to_program(struct _Unwind_Context *context, void *argument) {
    static const int saved[] = {MACHINE_SAVED_REGISTERS};
    const struct unwinding *unwinding = argument;
    uintptr_t sp = _Unwind_GetCFA(context), pc = _Unwind_GetIP(context);
    if (sp < unwinding->floor || (c_library.start <= pc && pc < c_library.end)) return _URC_NO_REASON;
    unwinding->thread->stack_pointer = sp;
    for (size_t i = 0; i < COUNT_OF(saved); i++) unwinding->thread->registers[i] = _Unwind_GetGR(context, saved[i]);
    return _URC_END_OF_STACK;
}

// Unless `floor` is 0, the stack is taken to begin with the program's first frame at or above it.
static void report_self(struct stopped_thread *thread, const void *stack_pointer, uintptr_t floor) {
    uintptr_t thread_pointer = (uintptr_t)__builtin_thread_pointer();
    thread->storage = machine_thread_storage(thread_pointer, static_storage_size, thread_record_size);
    const uintptr_t *dtv = machine_dtv(thread_pointer); // two words an entry, and its length in the one before
    thread->dtv = (struct range){(uintptr_t)dtv, (uintptr_t)(dtv + 2 * (dtv[-2] + 1))};
    thread->pool = runtime->pool_of_this_thread();
    thread->stack_top = thread->id == getpid() ? (uintptr_t)__libc_stack_end : thread->storage.start;
    thread->stack_pointer = (uintptr_t)stack_pointer;
    if (floor) _Unwind_Backtrace(skip_to_program, &(struct unwinding){thread, floor});
    thread->reported = true;
}

// Whether the thread was still in that call. A call that the signal made fail is set to run again, so that the program
// does not wake from a sleep because it was searched.
static bool rejoin_call(const struct waiting_call *call, ucontext_t *context) {
    if (!call->pc || machine_sp(context) != call->sp) return false;
    if (machine_pc(context) == call->pc && machine_result(context) == -EINTR)
        machine_restart(context, call->number, call->first_argument);
    return machine_pc(context) == call->pc - MACHINE_CALL_SIZE;
}

static struct stopped_thread *find_thread(pid_t id) {
    struct stopped_thread *thread = stopped;
    while (thread && thread->id != id) thread = thread->next;
    return thread;
}

// A running thread's registers are all in the signal's context, which lies on its stack below its frames.
static void on_stop_signal(int signal, siginfo_t *info, void *context) {
    (void)signal, (void)info;
    int saved_errno = errno;
    in_handler++;
    struct stopped_thread *thread = resumed ? NULL : find_thread(gettid());
    if (thread) report_self(thread, context, rejoin_call(&thread->call, context) ? machine_sp(context) : 0);
    while (!resumed) os_wait(&resumed, false);
    in_handler--;
    errno = saved_errno;
}

// What the kernel says of a thread

static bool read_task_file(pid_t id, const char *name, char *text, size_t size) {
    snprintf(text, size, "/proc/self/task/%d/%s", id, name);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    ssize_t length = read(file, text, size - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

// The file has the call's number, six arguments, the stack pointer and the program counter; or fewer words.
static struct waiting_call waiting_call_of(pid_t id) {
    char text[256], *next = text;
    uintptr_t words[9] = {0};
    if (read_task_file(id, "syscall", text, sizeof text))
        for (size_t i = 0; i < COUNT_OF(words); i++) words[i] = strtoul(next, &next, 0);
    return (struct waiting_call){(long)words[0], words[1], words[7], words[8]};
}

// The first thread stays listed after it has ended. One that the kernel made for io_uring runs none of the program's
// code, and takes no signal.
static bool will_never_report(pid_t id) {
    enum { FIELDS_BEFORE_FLAGS = 5, PF_IO_WORKER = 0x10 };
    char text[256];
    const char *name_end = read_task_file(id, "stat", text, sizeof text) ? strrchr(text, ')') : NULL;
    if (!name_end || name_end[2] == 'Z' || name_end[2] == 'X') return true;
    char *next = (char *)name_end + 3;
    for (int i = 0; i < FIELDS_BEFORE_FLAGS; i++) (void)strtol(next, &next, 10);
    return strtoul(next, NULL, 10) & PF_IO_WORKER;
}

// Stopping

// The kernel's own form, since sigaction refuses this signal.
static struct kernel_action {
    void (*handler)(int, siginfo_t *, void *);
    unsigned long flags;
    void (*restorer)(void);
    uint64_t mask;
} glibc_action;

static void exchange_action(const struct kernel_action *action, struct kernel_action *old) {
    syscall(SYS_rt_sigaction, STOP_SIGNAL, action, old, sizeof action->mask);
}

static struct stopped_thread *add_thread(pid_t id) {
    struct stopped_thread *thread = memory_alloc(1, sizeof *thread);
    thread->next = stopped;
    thread->id = id;
    thread->call = waiting_call_of(id);
    stopped = thread;
    return thread;
}

// Signals the threads that are not yet known, and says whether there were any.
static bool signal_new_threads(int folder) {
    _Alignas(struct dirent64) char entries[4096];
    bool found = false;
    lseek(folder, 0, SEEK_SET);
    for (ssize_t length; (length = getdents64(folder, entries, sizeof entries)) > 0;) {
        for (const char *at = entries; at < entries + length; at += ((const struct dirent64 *)at)->d_reclen) {
            pid_t id = (pid_t)strtol(((const struct dirent64 *)at)->d_name, NULL, 10);
            if (id <= 0 || find_thread(id)) continue;
            tgkill(getpid(), add_thread(id)->id, STOP_SIGNAL);
            found = true;
        }
    }
    return found;
}

static bool all_have_stopped(time_t deadline) {
    for (const struct stopped_thread *thread = stopped; thread; thread = thread->next) {
        for (unsigned turn = 0; !thread->reported && !will_never_report(thread->id); turn++) {
            if (time(NULL) > deadline) return false;
            os_back_off(turn);
        }
    }
    return true;
}

static bool some_signal_is_pending;

const char *world_stop(const void *floor, struct stopped_thread **threads) {
    static const char stubborn[] = "one of its threads would not stop";
    if (some_signal_is_pending) return stubborn;
    resumed = false;

    // glibc installs its handler with the first thread, and with it the code that a handler returns through.
    exchange_action(NULL, &glibc_action);
    struct kernel_action action = {on_stop_signal,
                                   (glibc_action.flags | SA_SIGINFO | SA_RESTART) & ~(unsigned long)SA_ONSTACK,
                                   glibc_action.restorer, UINT64_MAX};
    exchange_action(&action, NULL);
    report_self(add_thread(gettid()), floor, (uintptr_t)floor + 1);

    int folder = open("/proc/self/task", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return "its threads could not be listed in /proc/self/task";
    time_t deadline = time(NULL) + PATIENCE_SECONDS;
    while (!some_signal_is_pending && signal_new_threads(folder)) some_signal_is_pending = !all_have_stopped(deadline);
    close(folder);
    *threads = stopped;
    return some_signal_is_pending ? stubborn : NULL;
}

void world_resume(void) {
    resumed = true;
    os_wake(&resumed, INT_MAX);
    for (unsigned turn = 0; in_handler; turn++) os_back_off(turn);
    stopped = NULL;
    if (!some_signal_is_pending) exchange_action(&glibc_action, NULL);
}
