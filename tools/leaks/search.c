// The leak scanner's entries. A search goes through these files:
//
//   world.c    stops the other threads          reach.c    marks what globals, threads and pools lead to
//   graph.c    lists objects and malloc blocks  tangle.c   finds which of the rest own each other
//   edges.c    finds the references in them     leaked.c, cycles.c, chains.c   write the records
#include "blocks.h"
#include "chains.h"
#include "cycles.h"
#include "ending.h"
#include "foundation.h"
#include "leaked.h"

#include "base/memory.h"
#include "base/os.h"

#include <stdlib.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 10 };

const struct runtime_services *runtime;

static const char *records_path;
static const char *class_in_question; // for `russet heap --why`; NULL to search for leaks
static pid_t searched_process;        // a child of fork keeps quiet
static size_t first_era;              // objects of an earlier one are taken to be alive

// What this allocates goes with the thaw.
static const char *search_stopped(struct records *records, const struct globals *globals,
                                  const struct stopped_thread *threads) {
    struct graph graph;
    if (!graph_build(&graph)) return "its memory could not be listed in /proc/thread-self/maps";
    struct roots roots = {globals, threads, first_era};
    if (class_in_question) {
        chains_write(&graph, &roots, class_in_question, records);
    } else {
        reach_mark(&graph, &roots, NULL, NULL);
        struct tangles tangles;
        tangles_find(&tangles, &graph);
        cycles_write(&tangles, leaked_write(&tangles, records), records);
    }
    records_add(records, "searched", &graph.object_count, 1, NULL);
    return NULL;
}

// Threads are stopped while this one holds the locks, so that afterward they are free for it to use.
static const char *try_search(struct records *records, const void *floor) {
    static const char interrupted[] = "it called exit from a signal handler that had interrupted malloc or the runtime";
    if (!blocks_freeze()) return interrupted;
    blocks_thaw();
    records_add_modules(records);
    foundation_prepare();
    struct globals globals = reach_find_globals();
    if (!runtime->lock_try_acquire_all(PATIENCE_SECONDS)) return interrupted;

    blocks_freeze();
    struct stopped_thread *threads;
    const char *trouble = world_stop(floor, &threads);
    runtime->lock_release_all();
    if (!trouble) trouble = search_stopped(records, &globals, threads);
    world_resume();
    blocks_thaw();
    free(globals.ranges);
    return trouble;
}

static void search(struct records *records, const void *floor) {
    BLOCK_SIGNALS(); // a handler must not run while malloc is frozen
    const char *trouble = try_search(records, floor);
    if (trouble) records_add(records, "gave-up", NULL, 0, trouble);
    records_flush(records);
}

static void program_is_ending(const void *floor) {
    static atomic_bool begun;
    if (getpid() != searched_process || atomic_exchange(&begun, true)) return;
    struct records records;
    records_open(&records, records_path);
    search(&records, floor);
    records_close(&records);
}

// For when glibc calls exit itself, as err does, and as the last thread does after main has called pthread_exit.
static void at_exit(int status, void *unused) {
    (void)status, (void)unused;
    program_is_ending(__builtin_frame_address(0));
}

EXPORT scanner_attach_function attach __asm__(SCANNER_SYMBOL);

const char *attach(const struct runtime_services *services, const char *path) {
    if (!ending_attach(*path ? program_is_ending : NULL))
        return "it has a malloc of its own, as with a sanitizer, so its blocks cannot be listed; build it without";
    if (!world_prepare()) return "this version of glibc does not say where thread-locals lie";
    runtime = services;
    records_path = path;
    searched_process = getpid();
    class_in_question = memory_copy_string(getenv("RUSSET_WHY_CLASS"));
    unsetenv("RUSSET_WHY_CLASS");
    if (*path) on_exit(at_exit, NULL);
    return NULL;
}

// XCTest finds the next two by name.

// From now on, only objects that are made after this call can be leaks. False if the program cannot be searched.
EXPORT bool russet_leaks_begin(void) {
    if (runtime) first_era = runtime->ledger_begin_era();
    return runtime;
}

// Searches now, and writes the records to an open file.
EXPORT __attribute__((noinline)) void russet_leaks_search(int file) {
    struct records records;
    records_begin(&records, file);
    search(&records, __builtin_frame_address(0));
}
