// The files in this folder are linked into Base, after Base's own, so a category's method here replaces Base's.
//
// Where a function of Base's must be replaced, or one of its calls must go elsewhere, a script in ../edits renames it
// in that one file: `base_X` is Base's own X, and `remedy_X` stands in for the runtime's X.
#ifndef RUSSET_GNU_REMEDIES_H
#define RUSSET_GNU_REMEDIES_H

#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>
#include <russet/russet.h>

// The functions here name Base's private classes and ivars, so they say which one another version of Base lacks.

static inline Class remedy_class(const char *name) { return objc_getRequiredClass(name); }

static inline ptrdiff_t remedy_ivar_offset(Class cls, const char *name) {
    Ivar ivar = class_getInstanceVariable(cls, name);
    if (!ivar) russet_fatal("this version of GNUstep Base has no %s in %s", name, class_getName(cls));
    return ivar_getOffset(ivar);
}

// Gives the class's own method a new implementation, and returns the old one.
static inline void *remedy_replace(Class cls, SEL selector, void *function) {
    IMP old = class_replaceMethod(cls, selector, (IMP)function, NULL);
    if (!old) russet_fatal("this version of GNUstep Base has no %s in %s", sel_getName(selector), class_getName(cls));
    return (void *)old;
}

#define IVAR(type, object, offset) (*(type *)(void *)((char *)(object) + (offset)))

#endif
