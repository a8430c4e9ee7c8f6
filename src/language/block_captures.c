// What a block's compiled helpers call for each thing that it has captured.
//
// A __block variable lives in a box on the stack until the first copy of a block that uses it. Then it moves to a
// counted box, from malloc, which the frame and every such block share.
#include "language/block.h"

#include "base/race.h"
#include "base/report.h"

#include <Block.h>
#include <objc/objc-internal.h>
#include <stdlib.h>
#include <string.h>

enum {
    CAPTURE_OBJECT = 3,
    CAPTURE_BLOCK = 7,
    CAPTURE_VARIABLE = 8,
    CAPTURE_WEAK = 16, // left over from garbage collection, and changes nothing
};

// If a C++ copy constructor throws, the variable stays where it was.
static void undo_move(struct byref *const *original) {
    if (fastpath(!*original)) return;
    free((*original)->forwarding);
    (*original)->forwarding = *original;
}

static struct byref *move_to_heap(struct byref *original) {
    struct byref *box = malloc(original->size);
    if (slowpath(!box)) fatal("out of memory: a __block variable needs %u bytes", original->size);
    memcpy(box, original, original->size);
    atomic_init(&box->count, 2); // the frame and the block
    box->flags |= BYREF_ON_HEAP;
    // Before the helper runs, for the variable may hold a block that uses the variable.
    box->forwarding = original->forwarding = box;

    if (box->flags & BYREF_HAS_HELPERS) {
        struct byref *unfinished ON_SCOPE_EXIT(undo_move) = original;
        box->move(box, original);
        unfinished = NULL; // NOLINT(clang-analyzer-deadcode.DeadStores): the cleanup reads it
    }
    return box;
}

static struct byref *retain_variable(const struct byref *any_box) {
    struct byref *box = any_box->forwarding;
    if (!(box->flags & BYREF_ON_HEAP)) return move_to_heap(box);
    atomic_fetch_add_explicit(&box->count, 1, memory_order_relaxed);
    return box;
}

static void release_variable(const struct byref *any_box) {
    struct byref *box = any_box->forwarding;
    if (!(box->flags & BYREF_ON_HEAP)) return;
    race_release(box);
    // Only an owner can make another, so a sole owner races with nobody.
    bool last = atomic_load_explicit(&box->count, memory_order_acquire) == 1 ||
                atomic_fetch_sub_explicit(&box->count, 1, memory_order_acq_rel) == 1;
    if (!last) return;
    race_acquire(box);
    if (box->flags & BYREF_HAS_HELPERS) box->destroy(box);
    free(box);
}

static void *copy_inner_block(const struct block *block) {
    void *copy = _Block_copy(block);
    if (slowpath(block && !copy)) fatal("out of memory: a captured block needs %lu bytes", block->descriptor->size);
    return copy;
}

// Any other kind comes from the helper of a __block variable without ARC, which does not own its value.
void _Block_object_assign(void *destination, const void *object, const int flags) {
    const void **slot = destination;
    switch (flags & ~CAPTURE_WEAK) {
    case CAPTURE_OBJECT: *slot = objc_retain((id)object); break;
    case CAPTURE_BLOCK: *slot = copy_inner_block(object); break;
    case CAPTURE_VARIABLE: *slot = retain_variable(object); break;
    default: *slot = object;
    }
}

void _Block_object_dispose(const void *object, const int flags) {
    switch (flags & ~CAPTURE_WEAK) {
    case CAPTURE_OBJECT: objc_release((id)object); break;
    case CAPTURE_BLOCK: _Block_release(object); break;
    case CAPTURE_VARIABLE: release_variable(object); break;
    default: break;
    }
}
