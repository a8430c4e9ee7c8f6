// The method cache: an open-addressed table of (selector, IMP), read without a lock and written under runtime_lock.
//
// A selector lives in the first slot of this sequence that was empty when it came:
//
//   1. The one that its low bits name. Selectors that were registered together never collide here.
//   2. The one that a hash of all its bits names, since two such runs of selectors may well lie on top of each other.
//   3. From there onward in long strides, which leave a run at once. A stride is odd, so it reaches every slot.
//
// A slot keeps its selector for good. Flushing overwrites the IMP with send_uncached, which looks it up again, so no
// reader is ever left holding freed memory. Only growth retires a table; together the retired ones are smaller than
// the live one, and they go with the class.
#pragma once

#include "abi/metadata.h"

void cache_reset(Class cls);

// The cached IMP, or NULL. It may be _objc_msgForward.
IMP cache_find(Class cls, SEL selector);

void cache_insert_locked(Class cls, SEL selector, IMP imp);

// False if no cache has ever had an entry for the selector.
bool cache_may_hold_locked(SEL selector);

// Flushes one selector, or all of them for NULL.
void cache_flush_locked(Class cls, SEL selector);

void cache_destroy_locked(Class cls);
