#include "inspect/ledger.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/class.h"
#include "class/tier.h"
#include "heap/heap.h"
#include "inspect/intern.h"
#include "inspect/zombie.h"
#include "object/life_hooks.h"

static atomic_bool keeps_stacks;
static atomic_size_t era;

// Under ledger_lock.
static struct table by_object, histories, tally_by_class;
static struct tally total, *_Atomic tallies;

const struct tally *ledger_tallies(void) { return tallies; }
const struct tally *ledger_total(void) { return &total; }
size_t ledger_begin_era(void) { return ++era; }

static struct tally *tally_for_locked(Class cls) {
    lock_assert_held(locks.ledger_lock);
    struct table_entry *entry = table_insert(&tally_by_class, (uintptr_t)cls);
    struct tally *tally = entry->pointer;
    // A class made at run time may have the address of one that was disposed of.
    if (tally && (!class_info(cls)->made_at_run_time || strcmp(tally->name, class_name(cls)) == 0)) return tally;
    tally = memory_alloc(1, sizeof *tally);
    tally->cls = cls;
    tally->name = memory_copy_string(class_name(cls));
    tally->next = tallies;
    tallies = tally;
    return entry->pointer = tally;
}

static size_t add(atomic_size_t *number, size_t more) {
    size_t sum = atomic_load_explicit(number, memory_order_relaxed) + more;
    atomic_store_explicit(number, sum, memory_order_relaxed);
    return sum;
}

static void raise_to(atomic_size_t *peak, size_t number) {
    if (number > *peak) atomic_store_explicit(peak, number, memory_order_relaxed);
}

static void count_birth(struct tally *tally, size_t size) {
    add(&tally->made, 1);
    raise_to(&tally->peak, add(&tally->live, 1));
    raise_to(&tally->peak_bytes, add(&tally->bytes, size));
}

static void count_death(const struct history *history) {
    struct tally *both[] = {history->tally, &total};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        add(&both[i]->live, -(size_t)1);
        add(&both[i]->bytes, -history->size);
    }
}

static void set_history_locked(struct table_entry *entry, struct history history) {
    lock_assert_held(locks.ledger_lock);
    entry->pointer = (void *)intern(&histories, &history, sizeof history);
}

static void enter_locked(id object, Class cls, size_t size, const struct stack *stack) {
    struct table_entry *entry = table_insert(&by_object, table_disguise(object));
    if (entry->pointer) count_death(entry->pointer); // the last object here went unheard, perhaps straight to free
    struct tally *tally = tally_for_locked(cls);
    set_history_locked(entry, (struct history){tally, size, stack, NULL, era});
    count_birth(tally, size);
    count_birth(&total, size);
}

void ledger_adopt(id object, Class cls, size_t size) {
    HOLD(locks.ledger_lock);
    if (!table_find(&by_object, table_disguise(object))) enter_locked(object, cls, size, NULL);
}

const struct history *ledger_find(const void *object) {
    HOLD(locks.ledger_lock);
    return table_get(&by_object, table_disguise(object));
}

// The life hooks

static void made(id object, size_t size) {
    if (heap_serves_from_pages(size)) size = round_up(size, HEAP_GRANULE);
    const struct stack *stack = keeps_stacks ? stack_here() : NULL;
    HOLD(locks.ledger_lock);
    enter_locked(object, isa_class(isa_load(object)), size, stack);
}

// With a stack, the entry stays, for a zombie.
static void strike_out(id object, const struct stack *freed) {
    HOLD(locks.ledger_lock);
    struct table_entry *entry = table_insert(&by_object, table_disguise(object));
    struct history history = entry->pointer ? *(const struct history *)entry->pointer : (struct history){0};
    if (history.tally) count_death(&history);
    history.freed = freed;
    if (freed)
        set_history_locked(entry, history);
    else
        table_remove(&by_object, entry);
}

static bool freeing(id object) {
    if (!options.zombies) {
        strike_out(object, NULL);
        return false;
    }
    if (zombie_is_class(isa_class(isa_load(object)))) zombie_report(object, NULL);
    strike_out(object, stack_here());
    zombie_make(object);
    return true;
}

bool ledger_open(bool with_stacks) {
    static const struct life_hooks hooks = {made, freeing};
    if (with_stacks) keeps_stacks = true;
    if (atomic_exchange(&life_hooks, &hooks)) return false;
    tier_set_general(true);
    return true;
}
