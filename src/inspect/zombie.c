#include "inspect/zombie.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/method.h"
#include "class/pair.h"
#include "class/registry.h"
#include "class/selector.h"
#include "inspect/ledger.h"
#include "inspect/records.h"
#include "language/block.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

// As on a Mac, so that a debugger shows what the object was.
#define PREFIX "_NSZombie_"

bool zombie_is_class(Class cls) { return options.zombies && strncmp(class_name(cls), PREFIX, strlen(PREFIX)) == 0; }

static const char *former_class_name(id zombie) { return class_name(isa_class(isa_load(zombie))) + strlen(PREFIX); }

// Reporting

static const char *command_path(char *buffer, size_t size) {
    const char *named = secure_getenv("RUSSET_COMMAND");
    if (named && *named) return named;
    Dl_info library;
    const char *slash = dladdr((void *)zombie_report, &library) ? strrchr(library.dli_fname, '/') : NULL;
    if (!slash || strncmp(slash, "/librusset.so", strlen("/librusset.so")) != 0) return "russet";
    snprintf(buffer, size, "%.*s/../bin/russet", (int)(slash - library.dli_fname), library.dli_fname);
    return buffer;
}

// The runtime does not read debug information, so it asks the command to put the records into words.
static bool have_explained(int records) {
    char path[PATH_MAX], *arguments[] = {"russet", "explain", NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, records, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
    pid_t child;
    if (posix_spawnp(&child, command_path(path, sizeof path), &files, NULL, arguments, environ) != 0) return false;
    int status = 0; // stays so if the program's own handler has reaped the child
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    return status == 0;
}

static void print_addresses(const char *event, const struct stack *stack) {
    for (size_t i = 0; stack && i < stack->depth; i++) {
        Dl_info module;
        uintptr_t call = stack->frames[i] - 1;
        if (!dladdr((void *)call, &module)) module = (Dl_info){.dli_fname = "the program"};
        report("%5s %s %s+%#lx", i ? "" : event, i ? "from" : "  at", module.dli_fname,
               call - (uintptr_t)module.dli_fbase);
    }
}

static _Noreturn void tell_story_and_abort(const void *zombie) {
    const struct history *history = ledger_find(zombie);
    const char *const events[] = {"used", "made", "freed"};
    const struct stack *stacks[] = {stack_here(), history ? history->made : NULL, history ? history->freed : NULL};

    struct records records;
    records_begin(&records, memfd_create("russet-zombie", MFD_CLOEXEC));
    records_add_modules(&records);
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        records_add_stack(&records, stacks[i]);
        records_add(&records, events[i], NULL, 0, NULL);
    }
    records_flush(&records);
    if (lseek(records.file, 0, SEEK_SET) != 0 || !have_explained(records.file)) {
        for (size_t i = 0; i < COUNT_OF(events); i++) print_addresses(events[i], stacks[i]);
        report("For files and lines, set RUSSET_COMMAND to the path of the russet command.");
    }
    report_halt();
}

void zombie_report(id zombie, SEL selector) {
    const char *name = former_class_name(zombie);
    if (selector)
        report("*** -[%s %s]: message sent to deallocated instance %p", name, sel_getName(selector), (void *)zombie);
    else
        report("*** deallocated instance %p of %s was disposed of again", (void *)zombie, name);
    tell_story_and_abort(zombie);
}

// Making

static void catch_forwarded(id self, SEL command, SEL selector) {
    (void)command;
    zombie_report(self, selector);
}

// A block that returns a large structure gets itself as its second argument on x86-64.
static void catch_call(const void *first, const void *second) {
    const struct history *history = ledger_find(first);
    const void *block = history && history->freed ? first : second;
    report("*** deallocated block %p was called", block);
    tell_story_and_abort(block);
}

// The runtime asks its own questions without forwarding them, so those need methods.
static Class define_class_locked(const char *name) {
    Class cls = memory_alloc(2, sizeof *cls);
    pair_build_locked(cls, cls + 1, name, Nil);
    method_add_locked(cls, SELECTOR(forwardingTargetForSelector), (IMP)catch_forwarded, "@24@0:8:16");
    method_add_locked(cls, SELECTOR(allowsWeakReference), (IMP)zombie_report, "B16@0:8");
    registry_add_locked(cls);
    return cls;
}

static Class zombie_class_for(Class cls) {
    size_t size = sizeof PREFIX + strlen(class_name(cls));
    char *name = memory_alloc(size, 1);
    snprintf(name, size, PREFIX "%s", class_name(cls));
    HOLD(locks.runtime_lock);
    Class known = registry_find_locked(name);
    if (!known) return define_class_locked(name);
    free(name);
    return known;
}

extern void __lsan_ignore_object(const void *block) __attribute__((weak)); // NOLINT(bugprone-reserved-identifier)

void zombie_make(id object) {
    if (__lsan_ignore_object) __lsan_ignore_object(object); // it is kept on purpose
    Class cls = isa_class(isa_load(object));
    if (block_is_heap_class(cls)) ((struct block *)object)->invoke = (void (*)(void))catch_call;
    isa_store(object, (isa_t)zombie_class_for(cls));
}
