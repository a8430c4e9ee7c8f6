// The retain count itself, whatever methods the class may have put in front of it.
//
// The tuned paths check the count and then add to it or take from it without checking again, so a stalled thread may
// act on an old reading. Each thread can be out by only one, and the inline count keeps thousands of steps away from
// both of its ends: it spills into the side table at half of its range, and borrows back long before it reaches zero.
#pragma once

#include "abi/isa.h"

enum { COUNT_SPILLS_AT = 1 << (63 - ISA_COUNT_SHIFT), COUNT_BORROWS_AT = COUNT_SPILLS_AT / 2 };

// Whether a non-pointer isa is neither deallocating nor due to spill. The spill point is the sign bit.
static inline bool count_may_just_grow(isa_t isa) { return (int64_t)isa >= (int64_t)ISA_COUNT_ONE; }

// These take an object that has an isa. A class is never counted.
bool count_increment(id object); // false if it is deallocating
bool count_decrement(id object); // true if that was the last reference; the object is then deallocating
bool count_is_deallocating(id object);
uintptr_t count_get(id object);

// For a dead object.
void count_forget(id object);
