// Blocks and __block variables, laid out as clang emits them.
#pragma once

#include "base/hints.h"
#include "language/trampoline_table.h"

#include <assert.h>
#include <objc/objc.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

// The compiler's flags fill the lower half of a block's state, and it leaves the upper half zero. A heap block keeps
// its retain count there, and zero means deallocating. The state of any other block is never written: it may be in
// read-only memory.
#define BLOCK_IN_PAGE ((uint64_t)1 << 1)        // ours: a small block of the heap, so heap/private.h applies
#define BLOCK_NEEDS_DESTRUCT ((uint64_t)1 << 2) // ours: it may have weak references or associations
#define BLOCK_ON_HEAP ((uint64_t)1 << 24)
#define BLOCK_HAS_HELPERS ((uint64_t)1 << 25)
#define BLOCK_IS_GLOBAL ((uint64_t)1 << 28)  // also a stack block that is known not to escape
#define BLOCK_USES_STRET ((uint64_t)1 << 29) // means something only beside a signature
#define BLOCK_HAS_SIGNATURE ((uint64_t)1 << 30)
#define BLOCK_HAS_LAYOUT ((uint64_t)1 << 31)
#define BLOCK_COUNT_SHIFT 32
#define BLOCK_COUNT_ONE ((uint64_t)1 << BLOCK_COUNT_SHIFT)

struct block {
    _Atomic(Class) isa; // always raw
    _Atomic uint64_t state;
    void (*invoke)(void);
    const struct block_descriptor *descriptor;
    void *captures[];
};

static_assert(offsetof(struct block, invoke) == BLOCK_INVOKE, "trampoline_table_*.S jumps through this");

// Without BLOCK_HAS_HELPERS the two functions are left out. A block_types follows.
struct block_descriptor {
    unsigned long reserved;
    unsigned long size;
    void (*copy)(struct block *to, const struct block *from);
    void (*dispose)(struct block *block);
};

struct block_types {
    const char *signature; // with BLOCK_HAS_SIGNATURE
    const uint8_t *layout; // with BLOCK_HAS_LAYOUT; block_references.c reads it
};

enum {
    BYREF_ON_HEAP = 1 << 24,
    BYREF_HAS_HELPERS = 1 << 25,
    BYREF_KIND_SHIFT = 28,
};

// What the top four bits of the flags say the variable is. Other kinds hold nothing strongly.
enum byref_kind { BYREF_WITH_LAYOUT = 1, BYREF_STRONG = 3, BYREF_UNRETAINED = 5 };

// The box of a __block variable. Without BYREF_HAS_HELPERS the two functions are left out. Then comes a layout, if its
// kind has one, and then the variable.
struct byref {
    atomic_size_t count;      // of a box on the heap; the compiler has no use for this word
    struct byref *forwarding; // the box in which the variable now lives
    uint32_t flags;
    uint32_t size;
    void (*move)(struct byref *to, struct byref *from);
    void (*destroy)(struct byref *box);
};

static inline uint64_t block_state(const struct block *block) {
    return atomic_load_explicit(&block->state, memory_order_relaxed);
}

static inline uint32_t block_count(uint64_t state) { return (uint32_t)(state >> BLOCK_COUNT_SHIFT); }

static inline const struct block_types *block_types(const struct block *block) {
    const struct block_descriptor *descriptor = block->descriptor;
    return block_state(block) & BLOCK_HAS_HELPERS ? (const void *)(descriptor + 1) : (const void *)&descriptor->copy;
}

// block.c. Both take heap blocks only.
struct block *block_retain(struct block *block);
bool block_mark_for_destruct(struct block *block); // returns whether the block is still alive

// block_classes.c
void block_define_classes_locked(void);

// block_references.c. Whether an object, given by its class, is a block on the heap.
bool block_is_heap_class(Class cls);

// Visits each word through which a heap block owns an object or another block, those in its __block variables included.
// The word may hold nil. Captured C++ objects are not looked into. It takes no lock and sends no message.
void block_visit_strong(const struct block *block, void (*visit)(void *const *slot, bool in_variable, void *context),
                        void *context);
