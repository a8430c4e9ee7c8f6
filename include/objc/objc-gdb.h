// What a debugger needs to tell an object's class.
#ifndef _OBJC_GDB_H
#define _OBJC_GDB_H

#include <objc/objc.h>

/// The bits of an isa word that hold the class.
OBJC_EXPORT const uintptr_t objc_debug_isa_class_mask;

/// An isa word is packed, and not a plain pointer, when (word & magic_mask) == magic_value.
OBJC_EXPORT const uintptr_t objc_debug_isa_magic_mask;
OBJC_EXPORT const uintptr_t objc_debug_isa_magic_value;

/// The argument if it is a class that the runtime knows, or else Nil. Any address is safe to pass. It takes the
/// runtime's lock, so a debugger must not call it while a thread is stopped in a change to a class.
OBJC_EXPORT Class gdb_class_getClass(Class cls);

/// The object's class if the runtime knows that class, or else Nil.
OBJC_EXPORT Class gdb_object_getClass(id object);

#endif
