// Short forms for tests that build classes and send messages by hand. For use without ARC.
#ifndef RUSSET_TESTS_REFLECTION_H
#define RUSSET_TESTS_REFLECTION_H

#include "check.h"

#import <objc/NSObject.h>
#include <objc/objc-internal.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// CHECK_EQ compares selectors as words.
#pragma clang diagnostic ignored "-Wcast-of-sel-type"

// Declares COMPILED_CLASS(Name) or COMPILED_METACLASS(Name), which reach a class without the runtime's knowing.
#define DECLARE_COMPILED_CLASS(name) extern struct objc_object OBJC_CLASS_$_##name, OBJC_METACLASS_$_##name
#define COMPILED_CLASS(name) ((Class)&OBJC_CLASS_$_##name)
#define COMPILED_METACLASS(name) ((Class)&OBJC_METACLASS_$_##name)

// Checks a string that the caller has to free.
#define CHECK_COPIED_STR(actual, expected)                                                                             \
    do {                                                                                                               \
        char *copied_ = (actual);                                                                                      \
        check_string(__FILE__, __LINE__, #actual, copied_, (expected));                                                \
        free(copied_);                                                                                                 \
    } while (0)

// Checks the names, in order, in the list that `copy(owner, &count)` returns, and the form that all such lists share.
#define CHECK_LIST(copy, owner, name_of, expected)                                                                     \
    do {                                                                                                               \
        unsigned count_ = 99;                                                                                          \
        __auto_type list_ = copy(owner, &count_);                                                                      \
        char names_[512] = "";                                                                                         \
        CHECK(list_ ? count_ > 0 && !list_[count_] : count_ == 0);                                                     \
        for (size_t i_ = 0, used_ = 0; list_ && i_ < count_ && used_ < sizeof names_; i_++)                            \
            used_ += (size_t)snprintf(names_ + used_, sizeof names_ - used_, i_ ? " %s" : "%s", name_of(list_[i_]));   \
        free((void *)list_);                                                                                           \
        free((void *)copy(owner, NULL));                                                                               \
        check_string(__FILE__, __LINE__, #copy "(" #owner ")", names_, (expected));                                    \
    } while (0)

static inline id instance_of(Class cls) { return [[cls new] autorelease]; }

static inline Class new_subclass(Class superclass, const char *name) {
    Class cls = objc_allocateClassPair(superclass, name, 0);
    CHECK(cls);
    objc_registerClassPair(cls);
    return cls;
}

static inline long send_long(id receiver, SEL selector) {
    return ((long (*)(id, SEL))objc_msgSend)(receiver, selector);
}

// An IMP that returns a long.
static inline IMP returning(long value) {
    return imp_implementationWithBlock(^long(__attribute__((unused)) id self) { return value; });
}

static inline SEL numbered_selector(const char *stem, int number) {
    char name[64];
    snprintf(name, sizeof name, "%s%d", stem, number);
    return sel_registerName(name);
}

static inline const char *name_of_method(Method method) { return sel_getName(method_getName(method)); }

#endif
