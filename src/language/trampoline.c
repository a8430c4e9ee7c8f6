// Blocks as methods. An IMP is one of the trampolines of trampoline_table.h, and owns a copy of its block.
#include "base/lock.h"
#include "base/memory.h"
#include "base/table.h"
#include "language/block.h"
#include "language/trampoline_pages.h"

#include <Block.h>
#include <objc/objc-internal.h>

struct trampoline {
    char *code;
    struct block *_Atomic *target; // the word that the code reads
    struct block *block;           // the same again, in memory that leak checkers search
    struct trampoline *next_unused;
};

// Under trampoline_lock.
static struct table in_use; // by IMP
static struct trampoline *unused;

static void called_after_removal(void) {
    fatal("an IMP was called after imp_removeBlock; replace a method before removing its block");
}

static struct block removed_block = {.invoke = called_after_removal};

static void set_block_locked(struct trampoline *trampoline, struct block *block) {
    lock_assert_held(locks.trampoline_lock);
    trampoline->block = block;
    atomic_store_explicit(trampoline->target, block, memory_order_release);
}

static void put_back_locked(struct trampoline *trampoline) {
    set_block_locked(trampoline, &removed_block);
    trampoline->next_unused = unused;
    unused = trampoline;
}

static void add_trampolines(void) {
    char *code = trampoline_pages_map();
    struct block *_Atomic *targets = (struct block * _Atomic *)(code - TRAMPOLINE_DISTANCE);
    struct trampoline *trampolines = memory_alloc(TRAMPOLINE_COUNT, sizeof *trampolines);

    HOLD(locks.trampoline_lock);
    for (size_t i = TRAMPOLINE_COUNT; i-- > 0;) {
        trampolines[i] = (struct trampoline){.code = code + i * TRAMPOLINE_SIZE, .target = &targets[i]};
        put_back_locked(&trampolines[i]);
    }
}

// NULL when every trampoline is in use.
static IMP try_assign(struct block *block) {
    HOLD(locks.trampoline_lock);
    struct trampoline *trampoline = unused;
    if (!trampoline) return NULL;
    unused = trampoline->next_unused;
    set_block_locked(trampoline, block);

    char *entry = trampoline->code + (_Block_use_stret(block) ? TRAMPOLINE_STRET_ENTRY : 0);
    table_insert(&in_use, (uintptr_t)entry)->pointer = trampoline;
    return (IMP)entry;
}

// Returns the IMP's block, or NULL if it has none.
static struct block *unassign(IMP imp) {
    HOLD(locks.trampoline_lock);
    struct table_entry *entry = table_find(&in_use, (uintptr_t)imp);
    if (!entry) return NULL;
    struct trampoline *trampoline = entry->pointer;
    struct block *block = trampoline->block;
    table_remove(&in_use, entry);
    put_back_locked(trampoline);
    return block;
}

IMP imp_implementationWithBlock(id block) {
    struct block *copy = (struct block *)objc_retainBlock(block);
    if (!copy) return NULL;
    IMP imp;
    while (!(imp = try_assign(copy))) add_trampolines();
    return imp;
}

id imp_getBlock(IMP imp) {
    HOLD(locks.trampoline_lock);
    const struct trampoline *trampoline = table_get(&in_use, (uintptr_t)imp);
    return trampoline ? (id)trampoline->block : nil;
}

BOOL imp_removeBlock(IMP imp) {
    struct block *block = unassign(imp);
    objc_release((id)block);
    return block != NULL;
}
