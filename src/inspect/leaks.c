#include "inspect/leaks.h"

#include "base/lock.h"
#include "base/memory.h"
#include "inspect/cycles.h"
#include "inspect/ledger.h"
#include "inspect/reach.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 10 };

static const char *records_path;
static pid_t watched_process; // a child of fork keeps quiet
static const struct preload *preload;

// Leaked objects with one history.
struct group {
    const struct history *history;
    size_t count, bytes, sources;
};

static void write_leaks(const struct tangles *tangles, struct records *records) {
    const struct graph *graph = tangles->graph;
    struct table places = {0};
    struct group *groups = memory_alloc(graph->object_count + 1, sizeof *groups);
    for (size_t i = 0; i < graph->count; i++) {
        const struct node *node = &graph->nodes[i];
        const struct history *history = node->cls && !node->reached ? ledger_find((void *)node->start) : NULL;
        if (!history) continue;
        struct table_entry *place = table_insert(&places, (uintptr_t)history);
        if (!place->number) place->number = places.count;
        struct group *group = &groups[place->number - 1];
        group->history = history;
        group->count++;
        group->bytes += node->size;
        group->sources += !tangles->is_held[tangles->vertices[i].tangle];
    }
    for (const struct group *group = groups; group < groups + places.count; group++) {
        records_add_stack(records, group->history->made);
        records_add(records, "leak", (size_t[]){group->count, group->bytes, group->sources}, 3,
                    group->history->tally->name);
    }
    free(groups);
    table_destroy(&places);
}

// What this allocates is left for the end of the process, which is near.
static const char *search_stopped(struct records *records, const struct globals *globals,
                                  const struct stopped_thread *threads) {
    struct graph graph;
    if (!graph_build(&graph, preload)) return "its memory could not be listed in /proc/thread-self/maps";
    reach_mark(&graph, globals, threads);
    struct tangles tangles;
    tangles_find(&tangles, &graph);
    write_leaks(&tangles, records);
    cycles_write(&tangles, records);
    records_add(records, "searched", &graph.object_count, 1, NULL);
    return NULL;
}

// Threads are stopped while this one holds the locks, so that afterward they are free for it to use.
static const char *search(struct records *records, const void *floor) {
    static const char interrupted[] = "it called exit from a signal handler that had interrupted malloc or the runtime";
    if (!preload->freeze()) return interrupted;
    preload->thaw();
    records_add_modules(records);
    struct globals globals = reach_find_globals();
    if (!lock_try_acquire_all(PATIENCE_SECONDS)) return interrupted;

    preload->freeze();
    struct stopped_thread *threads;
    const char *trouble = world_stop(floor, &threads);
    lock_release_all();
    if (!trouble) trouble = search_stopped(records, &globals, threads);
    world_resume();
    preload->thaw();
    free(globals.ranges);
    return trouble;
}

static void give_up(const char *reason) {
    struct records records;
    records_open(&records, records_path);
    records_add(&records, "gave-up", NULL, 0, reason);
    records_close(&records);
}

static void program_is_ending(const void *floor) {
    static atomic_bool begun;
    if (getpid() != watched_process || atomic_exchange(&begun, true)) return;
    sigset_t all, mask;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &mask); // a handler must not run while malloc is frozen

    struct records records;
    records_open(&records, records_path);
    const char *trouble = search(&records, floor);
    records_close(&records);
    if (trouble) give_up(trouble);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
}

// For when glibc calls exit itself, as err does, and as the last thread does after main has called pthread_exit.
static void at_exit(int status, void *unused) {
    (void)status, (void)unused;
    program_is_ending(__builtin_frame_address(0));
}

static const char *attach(void) {
    preload = dlsym(RTLD_DEFAULT, PRELOAD_SYMBOL);
    if (!preload) return "it is statically linked, so its malloc blocks cannot be listed; link it without -static";
    if (!preload->attach(program_is_ending))
        return "it has a malloc of its own, as with a sanitizer, so its blocks cannot be listed; build it without";
    return world_prepare() ? NULL : "this version of glibc does not say where thread-locals lie";
}

void leaks_report_to(const char *path) {
    records_path = path;
    watched_process = getpid();
    const char *trouble = attach();
    if (trouble) {
        give_up(trouble);
        _exit(EXIT_FAILURE); // before the program has done any work
    }
    ledger_open(true);
    on_exit(at_exit, NULL);
}
