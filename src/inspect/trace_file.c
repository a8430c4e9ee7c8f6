// RUSSET_TRACE: folds events into routes as they happen, so that the file grows with the variety of what a program
// does and not with the amount.
//
// A run is one object's passage along a route. It stands at a node, and each of its steps moves it to the node that
// follows for that step. What happens to other objects meanwhile is a run of its own, and leaves one node in this one.
#include "base/lock.h"
#include "base/memory.h"
#include "class/method.h"
#include "class/selector.h"
#include "class/tier.h"
#include "inspect/events.h"
#include "inspect/trace_site.h"
#include "inspect/trace_store.h"
#include "loader/startup.h"
#include "trace/trace.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { NESTED_NOTED = 8, SPANS_FOR_ANY_RUN = RUSSET_TRACE_MAX_SPANS / 2, RUNS_ALWAYS_TIMED = 10 };

struct run {
    enum russet_trace_route route;
    Class cls;
    const void *object; // once there is one
    size_t base;        // the level of its first step
    uint32_t node;
    unsigned length;
    unsigned open_steps; // not counting methods, which may have returned unseen
    bool lost, timed, throwing;
    unsigned nested_count;
    uint64_t nested[NESTED_NOTED];
};

// One for each open step. A run is kept at the level where it began.
struct level {
    russet_step step;
    uint32_t span;
    size_t run_level;
    struct run run;
};

struct recorder {
    uint32_t thread;
    uint64_t last_time;
    size_t count, capacity;
    struct level levels[];
};

static uint64_t start_time;

static uint64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec - start_time;
}

// Which run a step belongs to

static enum russet_trace_route route_begun_by(const russet_event *event) {
    if (event->step == RUSSET_STEP_INITIALIZE) return RUSSET_ROUTE_CLASS_INITIALIZATION;
    if (event->step >= RUSSET_STEP_ROOT_RELEASE || event->selector == SELECTOR(dealloc)) return RUSSET_ROUTE_DEATH;
    return event->step == RUSSET_STEP_METHOD && event->object ? RUSSET_ROUTE_INIT : RUSSET_ROUTE_CREATION;
}

// An +alloc may answer with an instance of a class below its own, as a class cluster does, or of one above it.
static bool are_kin(Class asked, Class other) {
    if (!object_isClass((id)asked) || !object_isClass((id)other)) return false;
    return class_inherits_from(other, asked) || (class_super(other) && class_inherits_from(asked, other));
}

// A step with a caller can be anyone's doing: an -init makes other objects, and an +alloc may log.
static bool continues(const struct run *run, russet_step around, const russet_event *event) {
    if (event->step == RUSSET_STEP_INITIALIZE) return around == RUSSET_STEP_MSG_SEND;
    if (!event->caller || around == RUSSET_STEP_MSG_SEND) return true;
    if (around == RUSSET_STEP_INITIALIZE) return false;
    if (route_begun_by(event) != RUSSET_ROUTE_CREATION) return event->object == run->object;
    return run->route == RUSSET_ROUTE_CREATION && !run->object && are_kin(run->cls, event->cls);
}

static bool is_incidental(const russet_event *event, struct site site, bool nested) {
    return event->step == RUSSET_STEP_INITIALIZE && (nested || site.caller != site.origin) &&
           (!event->method || event->method->owner != class_meta(event->cls));
}

// Moving along a route

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

// By name, because a class that is disposed of may leave its address to another.
static uint64_t mix_class(uint64_t hash, const russet_event *event) {
    for (const char *name = events_class_name(event); *name; name++) hash = hash * 0x100000001b3U + (uint8_t)*name;
    return mix(hash, 0);
}

static uint64_t key_of(const struct russet_trace_node *node, const russet_event *event) {
    enum { DETAILED_BITS = ISA_NONPOINTER | ISA_HAS_ASSOCIATIONS };
    const uint64_t parts[] = {
        node->previous,
        (uint64_t)node->depth << 32 | (uint64_t)node->kind << 24 | node->route << 16 | node->step << 8 | node->reason,
        node->caller,
        node->origin,
        (uintptr_t)event->selector,
        (uintptr_t)event->method,
        event->method ? (uintptr_t)event->method->imp : 0,
        event->isa_before & (DETAILED_BITS | ISA_WEAKLY_REFERENCED | ISA_HAS_SIDE_COUNT),
    };
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) hash = mix(hash, parts[i]);
    return mix_class(hash, event);
}

// Of each node's first run, to tell whether later ones differ. Untouched pages cost nothing.
static uint32_t *first_sizes;

static uint32_t sizes_of(const russet_event *event) { return (uint32_t)mix(mix(0, event->size), event->extra_bytes); }

// Lets go of the lock for a while: putting a step into words takes runtime_lock.
static uint32_t add_node_locked(uint64_t key, struct russet_trace_node node, const russet_event *event) {
    char name[RUSSET_TRACE_MAX_TEXT_LENGTH + 1] = "", detail[sizeof name] = "";
    if (node.kind == RUSSET_NODE_STEP) {
        lock_release(locks.trace_lock);
        russet_event_name(event, name, sizeof name);
        russet_event_detail(event, detail, sizeof detail);
        lock_acquire(locks.trace_lock);
    }
    uint32_t number = trace_store_find_node_locked(key);
    if (number || !trace_store_has_room_for_node_locked()) return number;
    node.class_name = trace_store_add_text_locked(events_class_name(event));
    node.name = trace_store_add_text_locked(name);
    node.detail = trace_store_add_text_locked(detail);
    trace_store_add_module_locked(node.caller);
    trace_store_add_module_locked(node.origin);
    number = trace_store_add_node_locked(key, &node);
    first_sizes[number] = sizes_of(event);
    return number;
}

static void count_unfinished_locked(const struct run *run, int change) {
    lock_assert_held(locks.trace_lock);
    if (run->node && run->open_steps) trace_store_node(run->node)->unfinished += (uint64_t)change;
}

// A run that finds no room stays where it is for good.
static void advance_locked(struct run *run, struct russet_trace_node next, const russet_event *event) {
    uint32_t number = 0;
    if (!run->lost && run->length++ < RUSSET_TRACE_MAX_ROUTE_LENGTH) {
        next.previous = run->node;
        uint64_t key = key_of(&next, event);
        number = trace_store_find_node_locked(key);
        if (!number && trace_store_has_room_for_node_locked()) number = add_node_locked(key, next, event);
    }
    if (!number) {
        if (run->node) trace_store_node(run->node)->flags |= RUSSET_NODE_CUT_SHORT;
        trace_store_header()->dropped_steps += next.kind == RUSSET_NODE_STEP;
        run->lost = true;
        return;
    }
    count_unfinished_locked(run, -1);
    run->node = number;
    trace_store_node(number)->count++;
    if (next.kind == RUSSET_NODE_STEP && first_sizes[number] != sizes_of(event))
        trace_store_node(number)->flags |= RUSSET_NODE_VARIES;
    count_unfinished_locked(run, 1);
}

// Once for each kind of nested route, or a loop would give every length of it a route of its own.
static void note_nested_locked(struct run *outer, size_t level, struct russet_trace_node first,
                               const russet_event *event) {
    uint64_t kind = mix_class(mix(mix(0, first.route), first.caller), event);
    for (unsigned i = 0; i < outer->nested_count; i++)
        if (outer->nested[i] == kind) return;
    if (outer->nested_count == NESTED_NOTED) return;
    outer->nested[outer->nested_count++] = kind;
    first.kind = RUSSET_NODE_NESTED;
    first.reason = RUSSET_REASON_NONE;
    first.depth = (uint16_t)(level - outer->base);
    advance_locked(outer, first, &(russet_event){.cls = event->cls});
}

static void count_open_step_locked(struct run *run, const russet_event *event) {
    if (event->step == RUSSET_STEP_METHOD) return;
    count_unfinished_locked(run, -1);
    run->open_steps += event->leaving ? -1U : 1;
    count_unfinished_locked(run, 1);
}

// Half of the spans go to whatever comes first. The rest are kept for routes that have hardly been seen.
static uint32_t start_span_locked(struct recorder *recorder, struct run *run, const russet_event *event) {
    if (run->lost) return 0;
    if (run->length == 1)
        run->timed = trace_store_header()->spans.count < SPANS_FOR_ANY_RUN ||
                     trace_store_node(run->node)->count <= RUNS_ALWAYS_TIMED;
    uint32_t span = 0;
    if (run->timed) {
        recorder->last_time = now();
        span = trace_store_add_span_locked(
            &(struct russet_trace_span){run->node, recorder->thread, (uintptr_t)event->object, recorder->last_time, 0});
    }
    trace_store_header()->dropped_spans += !span;
    return span;
}

// Events

static struct recorder *recorder_with_room(void) {
    struct recorder *recorder = *trace_thread_record();
    if (recorder && recorder->count < recorder->capacity) return recorder;
    size_t count = recorder ? recorder->count : 0, capacity = 2 * count + 32;
    recorder = memory_resize(recorder, 1, sizeof *recorder + capacity * sizeof *recorder->levels);
    *recorder = (struct recorder){(uint32_t)gettid(), now(), count, capacity};
    return *trace_thread_record() = recorder;
}

static void enter(const russet_event *event) {
    struct recorder *recorder = recorder_with_room();
    size_t index = recorder->count++;
    struct level *level = &recorder->levels[index];
    struct run *outer = index ? &recorder->levels[level[-1].run_level].run : NULL;
    bool begins = !outer || !continues(outer, level[-1].step, event);
    if (begins) level->run = (struct run){.route = route_begun_by(event), .cls = event->cls, .base = index};
    struct run *run = begins ? &level->run : outer;
    level->step = event->step;
    level->run_level = run->base;
    if (event->object) run->object = event->object;
    run->throwing = false;

    struct site site = begins ? trace_site_find(event->caller) : (struct site){0};
    struct russet_trace_node node = {.route = run->route,
                                     .step = event->step,
                                     .reason = event->reason,
                                     .depth = (uint16_t)(index - run->base),
                                     .caller = site.caller,
                                     .origin = site.origin};
    if (begins && is_incidental(event, site, outer)) node.flags = RUSSET_NODE_INCIDENTAL;
    HOLD(locks.trace_lock);
    if (begins && outer && !node.flags) note_nested_locked(outer, index, node, event);
    advance_locked(run, node, event);
    count_open_step_locked(run, event);
    level->span = start_span_locked(recorder, run, event);
}

static void leave(const russet_event *event) {
    struct recorder *recorder = *trace_thread_record();
    size_t index = --recorder->count;
    const struct level *level = &recorder->levels[index];
    struct run *run = &recorder->levels[level->run_level].run;
    if (level->span) {
        // A method that no step encloses is found to have returned only later. It ends with the last step inside it.
        if (event->step != RUSSET_STEP_METHOD || (index && level[-1].step != RUSSET_STEP_METHOD))
            recorder->last_time = now();
        trace_store_span(level->span)->end = recorder->last_time;
    }
    HOLD(locks.trace_lock);
    if (event->threw && !run->throwing) {
        struct russet_trace_node node = {
            .kind = RUSSET_NODE_EXCEPTION, .route = run->route, .depth = (uint16_t)(index + 1 - run->base)};
        advance_locked(run, node, &(russet_event){0});
        run->throwing = true;
    }
    count_open_step_locked(run, event);
}

static void record(const russet_event *event, void *context) {
    (void)context;
    (event->leaving ? leave : enter)(event);
}

// The process

static void count_fork(void) {
    HOLD(locks.trace_lock);
    if (trace_store_header()) trace_store_header()->forks++;
}

static void stop_in_child(void) {
    if (trace_unsubscribe(TRACE_TO_FILE)) trace_store_close_in_child();
}

// So that the command can tell a class with no instances from a name that is misspelled.
static void list_classes(void) {
    if (!trace_store_header()) return;
    unsigned count;
    Class *classes = objc_copyClassList(&count);
    HOLD(locks.trace_lock);
    struct russet_trace_array names = {trace_store_header()->texts.count, 0};
    for (unsigned i = 0; i < count; i++) names.count += trace_store_add_text_locked(class_name(classes[i])) != 0;
    if (names.count == count) trace_store_header()->class_names = names;
    free(classes);
}

void trace_file_start_up(void) {
    const char *path = secure_getenv("RUSSET_TRACE");
    if (options.help) report("RUSSET_TRACE=FILE: record how objects are made and freed, for `russet trace --read`");
    if (!path || !*path || !trace_store_open(path)) return;
    unsetenv("RUSSET_TRACE"); // the programs that this one starts must not take the file over
    start_time = now();
    first_sizes = memory_alloc(RUSSET_TRACE_MAX_NODES + 1, sizeof *first_sizes);
    trace_site_start_up();
    pthread_atfork(NULL, count_fork, stop_in_child);
    atexit(list_classes);
    trace_subscribe(TRACE_TO_FILE, record, NULL);
    tier_set_general(true);
}
