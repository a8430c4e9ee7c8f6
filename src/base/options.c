#include "base/options.h"

#include "base/report.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct options options;

static const struct {
    enum option_level *field;
    const char *name;
    enum option_level initial;
    const char *help;
} switches[] = {
#define X(field, name, initial, help) {&options.field, name, OPTION_##initial, help},
    SWITCHES(X)
#undef X
};

static enum option_level parse_level(const char *value) {
    static const char *const on[] = {"yes", "true", "on", "y", "warn", "1"};
    for (size_t i = 0; i < COUNT_OF(on); i++)
        if (strcasecmp(value, on[i]) == 0) return OPTION_ON;
    return strcasecmp(value, "fatal") == 0 || strcasecmp(value, "halt") == 0 ? OPTION_FATAL : OPTION_OFF;
}

// Whether a variable has this value.
static bool read_choice(const char *name, const char *choice, const char *help) {
    const char *value = secure_getenv(name);
    bool chosen = value && strcmp(value, choice) == 0;
    if (options.help) report("%s=%s: %s", name, choice, help);
    if (options.print_options && chosen) report("%s=%s is in force", name, choice);
    return chosen;
}

// For a variable that has none of its other values: whether it has the usual one. Anything else is reported.
static bool read_usual(const char *name, const char *usual, const char *values) {
    const char *value = secure_getenv(name);
    bool chosen = value && strcmp(value, usual) == 0;
    if (value && *value && !chosen) report("%s=%s is ignored: its values are %s", name, value, values);
    return chosen;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers' own names
extern void __lsan_do_leak_check(void) __attribute__((weak)); // in ASan too
extern void __tsan_init(void) __attribute__((weak));
// NOLINTEND(bugprone-reserved-identifier)

// These tools see only the memory that comes from malloc.
static bool memory_checker_is_present(void) {
    const char *preloaded = secure_getenv("LD_PRELOAD");
    return __lsan_do_leak_check || __tsan_init || (preloaded && strstr(preloaded, "vgpreload_"));
}

void options_read(void) {
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        const char *value = secure_getenv(switches[i].name);
        *switches[i].field = value ? parse_level(value) : switches[i].initial;
        if (options.help) report("%s: %s", switches[i].name, switches[i].help);
        if (options.print_options && value && *switches[i].field) report("%s=%s is in force", switches[i].name, value);
    }

    // A coalesced pool entry has a count in its high bits, so a leak checker would not take it for a pointer.
    if (!secure_getenv("OBJC_DISABLE_AUTORELEASE_COALESCING") && memory_checker_is_present())
        options.disable_coalescing = OPTION_ON;

    const char *depth = secure_getenv("OBJC_DEBUG_POOL_DEPTH");
    options.debug_pool_depth = depth ? strtol(depth, NULL, 10) : 0;
    if (options.help) report("OBJC_DEBUG_POOL_DEPTH=N: report a thread whose pools fill more than N pages of 4 KiB");
    options.watch_pools = options.debug_missing_pools || options.debug_pool_depth > 0 ||
                          options.debug_pool_allocation || options.print_pool_highwater;

    options.general_tier = read_choice("RUSSET_TIER", "general", "take every step as a named function");
    if (!options.general_tier) read_usual("RUSSET_TIER", "tuned", "tuned and general");
    options.atomic_counts = read_choice("RUSSET_COUNTS", "atomic", "count with atomics on every thread");
    if (!options.atomic_counts) read_usual("RUSSET_COUNTS", "private", "private and atomic");

    options.malloc_heap = read_choice("RUSSET_HEAP", "malloc", "allocate objects with calloc");
    options.debug_heap = read_choice("RUSSET_HEAP", "debug", "check each allocation and free, and the heap itself");
    if (!options.malloc_heap && !options.debug_heap && !read_usual("RUSSET_HEAP", "russet", "russet, malloc and debug"))
        options.malloc_heap = memory_checker_is_present();
    options.indirect_heap = options.malloc_heap || options.debug_heap;
    options.thread_sanitizer = __tsan_init;
}
