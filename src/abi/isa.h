// The first word of an object.
//
// A raw isa is just the class. A non-pointer isa packs the class with the object's state:
//
//   63        51   50     49    48    47         3    2      1        0
//   [  count   ] [side] [weak] [heap] [   class   ] [dtor] [assoc] [nonpointer]
//
// The count is the whole retain count, unless `side` says that more is in the side table. Zero means deallocating.
// Once an object may be known to other threads, its isa changes only through refcount/isa_update.h.
#pragma once

#include "abi/offsets.h"

#include <objc/objc.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t isa_t;

#define ISA_NONPOINTER ((isa_t)1 << 0)
#define ISA_HAS_ASSOCIATIONS ((isa_t)1 << 1)
#define ISA_HAS_CXX_DTOR ((isa_t)1 << 2)
#define ISA_IN_HEAP ((isa_t)1 << 48) // a small block of Russet's heap, so its page can be found from its address
#define ISA_WEAKLY_REFERENCED ((isa_t)1 << 49)
#define ISA_HAS_SIDE_COUNT ((isa_t)1 << 50)
#define ISA_COUNT_SHIFT 51
#define ISA_COUNT_ONE ((isa_t)1 << ISA_COUNT_SHIFT)

static inline bool is_tagged(const void *object) { return (uintptr_t)object & TAGGED_MASK; }

// Whether there is memory, and so an isa, behind the pointer.
static inline bool has_isa(const void *object) { return object && !is_tagged(object); }

static inline _Atomic isa_t *isa_word(id object) { return (_Atomic isa_t *)object; }
static inline isa_t isa_load(id object) { return atomic_load_explicit(isa_word(object), memory_order_relaxed); }
static inline void isa_store(id object, isa_t isa) {
    atomic_store_explicit(isa_word(object), isa, memory_order_relaxed);
}

static inline Class isa_class(isa_t isa) { return (Class)(isa & ISA_CLASS_MASK); }
static inline bool isa_is_raw(isa_t isa) { return !(isa & ISA_NONPOINTER); }
static inline unsigned isa_count(isa_t isa) { return (unsigned)(isa >> ISA_COUNT_SHIFT); }
static inline bool isa_has_side_count(isa_t isa) { return isa & ISA_HAS_SIDE_COUNT; }

// Of a non-pointer isa. While there is a side count, the inline count stays far above zero.
static inline bool isa_is_deallocating(isa_t isa) { return isa < ISA_COUNT_ONE; }

// A raw isa has no bits to say no with.
static inline bool isa_may_have_associations(isa_t isa) { return isa_is_raw(isa) || (isa & ISA_HAS_ASSOCIATIONS); }
static inline bool isa_may_be_weakly_referenced(isa_t isa) { return isa_is_raw(isa) || (isa & ISA_WEAKLY_REFERENCED); }
