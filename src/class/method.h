// Methods. Realizing a class copies the compiler's entries into these, which know their class: a swizzle then has only
// that class's descendants to tell.
#pragma once

#include "class/class.h"

struct objc_method {
    SEL name; // this and the next are what method_getDescription points at
    const char *types;
    _Atomic(IMP) imp;
    Class owner;
};

static_assert(offsetof(struct objc_method, name) == METHOD_NAME, "method_invoke reads this");
static_assert(offsetof(struct objc_method, imp) == METHOD_IMP, "method_invoke reads this");

// These take realized classes.
Method method_find_own_locked(Class cls, SEL name);
Method method_find_locked(Class cls, SEL name); // in superclasses too
Method method_find(Class cls, SEL name);        // the same, taking the lock

// Adds a compiler's list, whose methods hide any of the same name. Returns the flag groups that it overrides.
// Like the next, it leaves the notice of the change to the caller.
uint32_t method_attach_list_locked(Class cls, const struct entry_list *list);
Method method_add_locked(Class cls, SEL name, IMP imp, const char *types);

// The function that a compiler's list gives for a name, or NULL.
IMP method_compiled_imp(const struct entry_list *list, SEL name);
