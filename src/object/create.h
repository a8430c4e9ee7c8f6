// Making an instance, once it is settled that no override stands in the way.
#pragma once

#include "class/flags.h"
#include "heap/heap.h"
#include "refcount/retain.h"

// The general path. Returns nil on failure, and says which class to blame: this one, or the ancestor whose C++
// constructor failed.
id _class_createInstanceFromZone(Class cls, size_t extra_bytes, Class *failed);

// What is allocated for this many bytes of ivars, rounded to a word. 0 if no block could be that large.
size_t create_round_size(size_t ivars, size_t extra_bytes);

// Its first three steps: zeroed memory with an isa, but no C++ constructors. Nil when memory has run out.
id create_unconstructed(Class cls, size_t extra_bytes);

// The non-pointer isa of a new instance, outside the heap's pages.
static inline isa_t create_isa(Class cls, uint32_t flags) {
    return (isa_t)cls | ISA_NONPOINTER | ISA_COUNT_ONE | (flags & CLASS_HAS_CXX_DTOR);
}

// The tuned path, for a class with CLASS_TUNED_CREATE and a size that a page can hold: pop a block, zero it, store the
// isa. Nil if no block is ready, which leaves it to the general path to find more.
static ALWAYS_INLINE id create_tuned(Class cls, uint32_t flags, size_t extra_bytes) {
    // Rounded up where it stands in the flags, which saves a shift.
    uint32_t rounded = flags + ((uint32_t)(extra_bytes + HEAP_GRANULE - 1) << CLASS_SIZE_SHIFT);
    size_t size_class = (rounded >> CLASS_SIZE_SHIFT) / HEAP_GRANULE;
    id object = thread_heap_try_take(size_class);
    if (slowpath(!object)) return nil;
    heap_zero(object, size_class);
    isa_store(object, create_isa(cls, flags) | ISA_IN_HEAP);
    return object;
}
