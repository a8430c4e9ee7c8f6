// What compilers, root classes, Foundations and language bridges call. Ordinary programs need only runtime.h.
#ifndef _OBJC_INTERNAL_H
#define _OBJC_INTERNAL_H

#include <objc/message.h>
#include <objc/objc-abi.h>
#include <objc/objc-gdb.h>
#include <objc/objc-tagged-pointers.h>
#include <objc/objc.h>
#include <objc/runtime.h>

// Messages that the runtime may answer itself. Each sends the message if the class has its own method for it, or is
// not initialized yet. A nil receiver gives zero.

/// [cls alloc]
OBJC_EXPORT id objc_alloc(Class cls) OBJC_RETURNS_RETAINED;

/// [cls allocWithZone:nil]
OBJC_EXPORT id objc_allocWithZone(Class cls) OBJC_RETURNS_RETAINED;

/// [[cls alloc] init]
OBJC_EXPORT id objc_alloc_init(Class cls) OBJC_RETURNS_RETAINED;

/// [cls new]
OBJC_EXPORT id objc_opt_new(Class cls) OBJC_RETURNS_RETAINED;

/// [object self]
OBJC_EXPORT id objc_opt_self(id object);

/// [object class]
OBJC_EXPORT Class objc_opt_class(id object);

/// [object isKindOfClass:cls]
OBJC_EXPORT BOOL objc_opt_isKindOfClass(id object, Class cls);

/// [object respondsToSelector:selector]
OBJC_EXPORT BOOL objc_opt_respondsToSelector(id object, SEL selector);

// Strong references. These do nothing to nil or a tagged pointer.

/// [object retain]
OBJC_EXPORT id objc_retain(id object);

/// [object release]
OBJC_EXPORT void objc_release(id object);

/// [object autorelease]
OBJC_EXPORT id objc_autorelease(id object);

/// [[object retain] autorelease]
OBJC_EXPORT id objc_retainAutorelease(id object);

/// Copies a block to the heap, or retains one that is there.
OBJC_EXPORT id objc_retainBlock(id block);

/// Retains the object, stores it, and releases what the variable held.
OBJC_EXPORT void objc_storeStrong(id *location, id object);

/// Whether the object's retain count is exactly 1.
OBJC_EXPORT bool objc_isUniquelyReferenced(id object);

// Returning objects. When the callee's function meets the caller's, the object changes hands without entering a pool.

/// The callee gives up its reference: an autorelease that the caller may cancel.
OBJC_EXPORT id objc_autoreleaseReturnValue(id object);

/// objc_retain and then objc_autoreleaseReturnValue.
OBJC_EXPORT id objc_retainAutoreleaseReturnValue(id object);

/// The caller takes a reference to the object that was just returned.
OBJC_EXPORT id objc_retainAutoreleasedReturnValue(id object);

/// The same, for a caller that puts no marker instruction before the call.
OBJC_EXPORT id objc_claimAutoreleasedReturnValue(id object);

/// The caller wants no reference: the callee's is released at once if it can be claimed.
OBJC_EXPORT id objc_unsafeClaimAutoreleasedReturnValue(id object);

// Autorelease pools, which each thread has for itself

/// Opens a pool and returns the token that closes it.
OBJC_EXPORT void *objc_autoreleasePoolPush(void);

/// Releases what was autoreleased since the token's push, newest first, and closes the pools opened since.
OBJC_EXPORT void objc_autoreleasePoolPop(void *token);

/// An older name for objc_autoreleasePoolPush.
OBJC_EXPORT void *_objc_autoreleasePoolPush(void);

/// An older name for objc_autoreleasePoolPop.
OBJC_EXPORT void _objc_autoreleasePoolPop(void *token);

/// Lists this thread's pools and their objects on standard error.
OBJC_EXPORT void _objc_autoreleasePoolPrint(void);

// Weak references. The runtime keeps each variable's address, so one may move only through objc_moveWeak.

/// Starts a weak variable in uninitialized memory. An object that is deallocating is fatal.
OBJC_EXPORT id objc_initWeak(id *location, id object);

/// Like objc_initWeak, but an object that is deallocating stores nil.
OBJC_EXPORT id objc_initWeakOrNil(id *location, id object);

/// Like objc_storeWeak, but an object that is deallocating stores nil.
OBJC_EXPORT id objc_storeWeakOrNil(id *location, id object);

/// Reads a weak variable and retains the object; nil once deallocation has begun.
OBJC_EXPORT id objc_loadWeakRetained(id *location) OBJC_RETURNS_RETAINED;

/// Starts a weak variable in uninitialized memory with the value of another.
OBJC_EXPORT void objc_copyWeak(id *to, id *from);

/// Like objc_copyWeak, and leaves nil in the source.
OBJC_EXPORT void objc_moveWeak(id *to, id *from);

/// Ends a weak variable, so that its memory may be reused.
OBJC_EXPORT void objc_destroyWeak(id *location);

// The bodies of a root class's methods. They act on the object itself, whatever its class overrides.

/// +alloc: allocates, by way of +allocWithZone: if the class has its own allocation methods.
OBJC_EXPORT id _objc_rootAlloc(Class cls) OBJC_RETURNS_RETAINED;

/// Zones are ignored.
typedef void *objc_zone_t;

/// +allocWithZone: allocates without a message, and calls the bad-alloc handler if it cannot. The zone is ignored.
OBJC_EXPORT id _objc_rootAllocWithZone(Class cls, objc_zone_t zone) OBJC_RETURNS_RETAINED;

/// -init returns the object.
OBJC_EXPORT id _objc_rootInit(id object);

/// -dealloc destroys and frees the object.
OBJC_EXPORT void _objc_rootDealloc(id object);

/// -retain adds one to the count.
OBJC_EXPORT id _objc_rootRetain(id object);

/// -release takes one from the count, and sends -dealloc at zero.
OBJC_EXPORT void _objc_rootRelease(id object);

/// Takes one from the count, and returns true at zero in place of sending -dealloc.
OBJC_EXPORT bool _objc_rootReleaseWasZero(id object);

/// -autorelease puts the object in the innermost pool.
OBJC_EXPORT id _objc_rootAutorelease(id object);

/// -retainCount, which is 0 during deallocation.
OBJC_EXPORT uintptr_t _objc_rootRetainCount(id object);

/// Retains the object and returns true, unless deallocation has begun.
OBJC_EXPORT bool _objc_rootTryRetain(id object);

/// Whether deallocation has begun.
OBJC_EXPORT bool _objc_rootIsDeallocating(id object);

/// -hash is the object's address.
OBJC_EXPORT uintptr_t _objc_rootHash(id object);

/// -zone, which is good only for passing to +allocWithZone:.
OBJC_EXPORT void *_objc_rootZone(id object);

// The start and end of an object's life

/// Sets the function whose result the alloc family returns when it cannot make an instance. The default is fatal.
OBJC_EXPORT void _objc_setBadAllocHandler(id (*handler)(Class cls));

/// Makes up to `count` instances as class_createInstance does, and returns how many it stored.
OBJC_EXPORT unsigned class_createInstances(Class cls, size_t extraBytes, id *results,
                                           unsigned count) OBJC_ARC_UNAVAILABLE;

/// Clears the weak references to a deallocating object and forgets its count, for a class that frees its own memory.
OBJC_EXPORT void objc_clear_deallocating(id object);

/// Makes the last release of an instance of the class or a subclass send -_objc_initiateDealloc in place of -dealloc.
/// That method must see to it that -dealloc is sent, at any later time and on any thread.
OBJC_EXPORT void _class_setCustomDeallocInitiation(Class cls);

/// Added to an association's policy: the value is released after all others, and objc_removeAssociatedObjects spares
/// it.
#define _OBJC_ASSOCIATION_SYSTEM_OBJECT (1 << 16)

// Building and inspecting classes

/// Enough bytes for a class object or a metaclass object.
#define OBJC_MAX_CLASS_SIZE (32 * sizeof(void *))

/// Like objc_allocateClassPair, in zeroed memory of the caller's.
OBJC_EXPORT Class objc_initializeClassPair(Class superclass, const char *name, Class cls, Class metaclass);

/// What the compiler records about an image. Russet needs none of it.
typedef struct objc_image_info {
    uint32_t version, flags;
} objc_image_info;

/// Registers a class and its metaclass that the caller has laid out as the compiler would, and slides its ivars. It
/// does not call +load. Returns Nil if the superclass is missing.
OBJC_EXPORT Class objc_readClassPair(Class cls, const objc_image_info *info);

/// class_addMethod for many methods. Returns those not added as a list to free(), or NULL if all were.
OBJC_EXPORT SEL *class_addMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types, uint32_t count,
                                      uint32_t *outFailedCount);

/// class_replaceMethod for many methods.
OBJC_EXPORT void class_replaceMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types,
                                          uint32_t count);

/// Sets a method's code without marking any class as having its own allocation, counting or core methods.
OBJC_EXPORT void _method_setImplementationRawUnsafe(Method method, IMP imp);

/// class_getMethodImplementation for the object's class.
OBJC_EXPORT IMP object_getMethodImplementation(id object, SEL name);

#ifdef __x86_64__
/// The same for a method that returns a structure in memory.
OBJC_EXPORT IMP object_getMethodImplementation_stret(id object, SEL name);
#endif

/// How an ivar holds its object.
typedef enum {
    objc_ivar_memoryUnknown = 0, ///< The class was compiled without ARC, which records nothing but weak ivars.
    objc_ivar_memoryStrong,
    objc_ivar_memoryWeak,
    objc_ivar_memoryUnretained
} objc_ivar_memory_management_t;

/// The ownership of an ivar of the class or of a superclass.
OBJC_EXPORT objc_ivar_memory_management_t _class_getIvarMemoryManagement(Class cls, Ivar ivar);

/// A protocol method's extended encoding, which spells out class names and block signatures; NULL if it has none.
OBJC_EXPORT const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL name, BOOL isRequiredMethod,
                                                        BOOL isInstanceMethod);

/// The selector with this name, or NULL if none is registered.
OBJC_EXPORT SEL sel_lookUpByName(const char *name);

/// The classes that the image with this path defines, as a list to free().
OBJC_EXPORT Class *objc_copyClassesForImage(const char *image, unsigned int *outCount);

/// A selector and the function that a method cache holds for it.
typedef struct objc_imp_cache_entry {
    SEL sel;
    IMP imp;
} objc_imp_cache_entry;

/// What a class's method cache holds now, as a list to free().
OBJC_EXPORT objc_imp_cache_entry *class_copyImpCache(Class cls, int *outCount);

/// Like objc_getClassList for the classes that have been used, but it never waits or allocates, so a crash reporter may
/// call it. Returns SIZE_MAX if the runtime is busy.
OBJC_EXPORT size_t _objc_getRealizedClassList_trylock(Class *buffer, size_t capacity);

#if !__has_feature(objc_arc)
/// The casts of early ARC, from before __bridge. Each returns its argument.
OBJC_EXPORT id objc_retainedObject(const void *pointer);
OBJC_EXPORT id objc_unretainedObject(const void *pointer);
OBJC_EXPORT const void *objc_unretainedPointer(id object);
#endif

/// Told of a class just before its +initialize.
typedef void (*_objc_func_willInitializeClass)(void *context, Class cls);

/// Adds such a function, and calls it at once for each class whose +initialize has already begun.
OBJC_EXPORT void _objc_addWillInitializeClassFunc(_objc_func_willInitializeClass function, void *context);

// @synchronized

/// Like objc_sync_enter, but returns NO in place of waiting.
OBJC_EXPORT BOOL objc_sync_try_enter(id object);

#endif

// Code that declares a class named NSObject itself defines RUSSET_OWN_NSOBJECT first. A Foundation's own headers do so
// only while they include this one, which is why these lines are outside the guard.
#if defined(__OBJC__) && !defined(RUSSET_OWN_NSOBJECT)
#include <objc/NSObject.h>
#endif
