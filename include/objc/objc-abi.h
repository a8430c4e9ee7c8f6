// What compiled code refers to for messages to super, properties and exceptions. Programs seldom name these themselves.
#ifndef _OBJC_ABI_H
#define _OBJC_ABI_H

#include <objc/message.h>
#include <objc/objc.h>
#include <objc/runtime.h>

#include <unwind.h>

// Messages

/// [super ...]. Like objc_msgSendSuper, but the search starts at the superclass of the given class.
_OBJC_DISPATCH(id, objc_msgSendSuper2, struct objc_super *super, SEL selector);

#ifdef __x86_64__
/// objc_msgSendSuper2 for a structure returned in memory.
_OBJC_DISPATCH(void, objc_msgSendSuper2_stret, struct objc_super *super, SEL selector);
#endif

/// The method cache that every compiled class starts with.
OBJC_EXPORT struct objc_cache _objc_empty_cache;

// Property accessors. The offset is the ivar's; offset 0 stands for the object's class.

/// Reads an object property. An atomic read retains and autoreleases the value.
OBJC_EXPORT id objc_getProperty(id self, SEL selector, ptrdiff_t offset, BOOL atomic);

/// Writes an object property. `shouldCopy` is 0 to retain the value, 2 for a mutable copy, and otherwise a copy.
OBJC_EXPORT void objc_setProperty(id self, SEL selector, ptrdiff_t offset, id value, BOOL atomic,
                                  signed char shouldCopy);

/// The setter of an (atomic, retain) property.
OBJC_EXPORT void objc_setProperty_atomic(id self, SEL selector, id value, ptrdiff_t offset);

/// The setter of a (nonatomic, retain) property.
OBJC_EXPORT void objc_setProperty_nonatomic(id self, SEL selector, id value, ptrdiff_t offset);

/// The setter of an (atomic, copy) property.
OBJC_EXPORT void objc_setProperty_atomic_copy(id self, SEL selector, id value, ptrdiff_t offset);

/// The setter of a (nonatomic, copy) property.
OBJC_EXPORT void objc_setProperty_nonatomic_copy(id self, SEL selector, id value, ptrdiff_t offset);

/// Copies a structure property, under the locks of both addresses if it is atomic. `hasStrong` is ignored.
OBJC_EXPORT void objc_copyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic, BOOL hasStrong);

/// Copies an atomic C++ property by calling `copy` under the locks of both addresses.
OBJC_EXPORT void objc_copyCppObjectAtomic(void *destination, const void *source,
                                          void (*copy)(void *destination, const void *source));

// Exceptions

/// The type in a catch clause, laid out as a C++ std::type_info with the class after it.
struct objc_typeinfo {
    const void **vtable;
    const char *name;
    Class cls;
};

/// The virtual table of every objc_typeinfo, which points two words into it.
OBJC_EXPORT const void *objc_ehtype_vtable[];

/// The type in a catch clause for id.
OBJC_EXPORT struct objc_typeinfo OBJC_EHTYPE_id;

/// What the unwinder calls for each Objective-C frame.
OBJC_EXPORT _Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions, uint64_t exceptionClass,
                                                      struct _Unwind_Exception *exception,
                                                      struct _Unwind_Context *context);

#endif
