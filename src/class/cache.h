// The method cache: an open-addressed table of (selector, IMP), read without a lock and written under runtime_lock.
//
// A probe starts at the selector's low bits and runs upward to the selector or to an empty slot. It never wraps: the
// table has spare slots past its end, and the last of them stays empty.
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

// Flushes one selector, or all of them for NULL.
void cache_flush_locked(Class cls, SEL selector);

void cache_destroy_locked(Class cls);
