#include "class/class.h"

#include "base/lock.h"
#include "class/realize.h"
#include "class/registry.h"
#include "class/tagged.h"

#include <objc/objc-internal.h>

bool class_inherits_from(Class cls, Class ancestor) {
    for (; cls; cls = class_super(cls))
        if (cls == ancestor) return true;
    return false;
}

Class class_climb_locked(Class cls, size_t *steps) {
    if (++*steps > registry_realized_locked()->count)
        fatal("the superclasses of %s go round in a circle: a stray write has damaged a class. AddressSanitizer may "
              "find it.",
              class_name(cls));
    return class_super(cls);
}

void class_link_locked(Class cls, Class superclass) {
    lock_assert_held(locks.runtime_lock);
    atomic_store_explicit(&cls->superclass, superclass, memory_order_release);
    if (superclass) list_push(&class_info(superclass)->subclasses, &class_info(cls)->sibling);
}

void class_unlink_locked(Class cls) {
    lock_assert_held(locks.runtime_lock);
    struct link *sibling = &class_info(cls)->sibling;
    if (link_is_listed(sibling)) list_remove(sibling);
}

Class class_next_below_locked(Class top, Class previous) {
    lock_assert_held(locks.runtime_lock);
    struct link *next = class_info(previous)->subclasses;
    size_t steps = 0;
    for (Class cls = previous; !next && cls != top; cls = class_climb_locked(cls, &steps))
        next = class_info(cls)->sibling.next;
    return next ? LINK_OWNER(next, struct class_info, sibling)->cls : Nil;
}

void *class_own_locked(Class cls, void *block) {
    lock_assert_held(locks.runtime_lock);
    if (block && class_info(cls)->made_at_run_time) vector_push(&class_info(cls)->owned_memory, block);
    return block;
}

const char *class_getName(Class cls) { return cls ? class_name(cls) : "nil"; }

BOOL class_isMetaClass(Class cls) { return cls && class_is_meta(cls); }

Class class_getSuperclass(Class cls) { return cls ? class_super(cls) : Nil; }

size_t class_getInstanceSize(Class cls) { return cls ? class_word_size(realize(cls)) : 0; }

int class_getVersion(Class cls) { return cls ? class_info(realize(cls))->version : 0; }

void class_setVersion(Class cls, int version) {
    if (cls) class_info(realize(cls))->version = version;
}

Class object_getClass(id object) { return object ? class_of(object) : Nil; }

const char *object_getClassName(id object) { return class_getName(object_getClass(object)); }

BOOL object_isClass(id object) { return class_isMetaClass(object_getClass(object)); }

// For debuggers.
const uintptr_t objc_debug_isa_class_mask = ISA_CLASS_MASK;
const uintptr_t objc_debug_isa_magic_mask = ISA_NONPOINTER;
const uintptr_t objc_debug_isa_magic_value = ISA_NONPOINTER;
