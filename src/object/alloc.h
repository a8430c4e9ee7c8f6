// The tuned path from a class to a new instance. alloc.c has the routes that it stands for.
#pragma once

#include "abi/messenger.h"
#include "class/selector.h"
#include "object/create.h"
#include "trace/trace.h"

// The general path of alloc_init. `entry` is the step that a trace shows for it.
id alloc_init_slow(Class cls, russet_step entry, const void *caller);

// Reads the isa as any object's, because a proxy may be standing in for a class.
static inline uint32_t meta_flags(Class cls) { return class_flags(isa_class(isa_load((id)cls))); }

// Nil if the general path is needed. Only a metaclass has CLASS_TUNED_AWZ, so past that test `cls` is really a class.
static ALWAYS_INLINE id alloc_tuned(Class cls, uint32_t *flags) {
    if (slowpath(!cls) || slowpath(!(meta_flags(cls) & CLASS_TUNED_AWZ))) return nil;
    *flags = class_flags(cls);
    return fastpath(*flags & CLASS_TUNED_CREATE) ? create_tuned(cls, *flags, 0) : nil;
}

static ALWAYS_INLINE id alloc_init(Class cls, russet_step entry) {
    uint32_t flags;
    id object = alloc_tuned(cls, &flags);
    if (slowpath(!object)) return alloc_init_slow(cls, entry, CALLER);
    return flags & CLASS_TUNED_INIT ? object : SEND(id, object, SELECTOR(init));
}
