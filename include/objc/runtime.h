// Inspecting and changing objects, classes, methods, ivars, properties and protocols.
//
// A function with "copy" in its name returns memory for the caller to free(). A copied list ends with a null entry, is
// NULL when empty, and has its length stored in *outCount unless that is NULL.
#ifndef _OBJC_RUNTIME_H
#define _OBJC_RUNTIME_H

#include <objc/objc-type-codes.h>
#include <objc/objc.h>

#include <stdarg.h>

// Types

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_category *Category;
typedef struct objc_property *objc_property_t;

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_object Protocol;
#endif

/// A method without its code, as a protocol lists it.
struct objc_method_description {
    SEL name;
    char *types;
};

/// One attribute of a property, such as {"T", "@\"NSString\""} or {"N", ""}.
typedef struct {
    const char *name;
    const char *value;
} objc_property_attribute_t;

// Objects

/// A new object with the same class and bytes. ARC's strong and weak ivars are copied as such; no C++ constructor runs.
OBJC_EXPORT id object_copy(id object, size_t extraBytes) OBJC_ARC_UNAVAILABLE;

/// Destroys the object as objc_destructInstance does and frees it, without sending -dealloc. Returns nil.
OBJC_EXPORT id object_dispose(id object) OBJC_ARC_UNAVAILABLE;

/// The object's real class, whatever -class answers; Nil for nil.
OBJC_EXPORT Class object_getClass(id object);

/// Gives the object another class and returns the old one. The retain count stays.
OBJC_EXPORT Class object_setClass(id object, Class cls);

/// Whether the object is a class or a metaclass.
OBJC_EXPORT BOOL object_isClass(id object);

/// Reads an ivar that holds an object, weak ones included.
OBJC_EXPORT id object_getIvar(id object, Ivar ivar);

/// Writes an ivar as its ownership demands. One of unknown ownership is assigned without a retain.
OBJC_EXPORT void object_setIvar(id object, Ivar ivar, id value);

/// Like object_setIvar, but an ivar of unknown ownership is taken to be strong.
OBJC_EXPORT void object_setIvarWithStrongDefault(id object, Ivar ivar, id value);

/// object_setIvar by name. Returns the ivar, or NULL if there is none.
OBJC_EXPORT Ivar object_setInstanceVariable(id object, const char *name, void *value) OBJC_ARC_UNAVAILABLE;

/// object_setIvarWithStrongDefault by name. Returns the ivar, or NULL if there is none.
OBJC_EXPORT Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name,
                                                             void *value) OBJC_ARC_UNAVAILABLE;

/// object_getIvar by name. Returns the ivar, or NULL if there is none.
OBJC_EXPORT Ivar object_getInstanceVariable(id object, const char *name, void **outValue) OBJC_ARC_UNAVAILABLE;

/// A zeroed instance with a retain count of 1, or nil if memory runs out. Sends no message, not even +initialize.
OBJC_EXPORT id class_createInstance(Class cls, size_t extraBytes) OBJC_RETURNS_RETAINED;

/// Makes an instance in the caller's memory, which must be zeroed, aligned and class_getInstanceSize bytes long.
OBJC_EXPORT id objc_constructInstance(Class cls, void *bytes) OBJC_ARC_UNAVAILABLE;

/// Destroys the ivars, drops the associations and clears the weak references. Returns the memory, which is not freed.
OBJC_EXPORT void *objc_destructInstance(id object) OBJC_ARC_UNAVAILABLE;

// Finding classes

/// The class with this name, or Nil.
OBJC_EXPORT Class objc_getClass(const char *name);

/// The metaclass of the class with this name, or Nil.
OBJC_EXPORT Class objc_getMetaClass(const char *name);

/// The same as objc_getClass.
OBJC_EXPORT Class objc_lookUpClass(const char *name);

/// Like objc_getClass, but a missing class is fatal.
OBJC_EXPORT Class objc_getRequiredClass(const char *name);

/// Stores up to `capacity` classes and returns how many there are in all.
OBJC_EXPORT int objc_getClassList(Class *buffer, int capacity);

/// Every registered class.
OBJC_EXPORT Class *objc_copyClassList(unsigned int *outCount);

/// As the image of objc_enumerateClasses, stands for the classes made at run time.
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)

/// Calls the block for each class of an image (a dlopen handle, or NULL for the caller's own) that passes the filters.
/// A null filter passes all. The block may set *stop.
#ifdef __BLOCKS__
OBJC_EXPORT void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo,
                                       Class subclassing,
                                       void (^OBJC_NOESCAPE block)(Class cls, BOOL *stop)) OBJC_NOT_TAIL_CALLED;
#else
OBJC_EXPORT void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo,
                                       Class subclassing, void *block) OBJC_NOT_TAIL_CALLED;
#endif

// Inspecting classes

/// The class's name, or "nil".
OBJC_EXPORT const char *class_getName(Class cls);

/// Whether this is a metaclass: the class of a class, which holds its class methods.
OBJC_EXPORT BOOL class_isMetaClass(Class cls);

/// The superclass, or Nil for a root class.
OBJC_EXPORT Class class_getSuperclass(Class cls);

/// The number last given to class_setVersion. It starts at 0 for a class.
OBJC_EXPORT int class_getVersion(Class cls);

/// Stores a number with the class, for archivers.
OBJC_EXPORT void class_setVersion(Class cls, int version);

/// The size of an instance's ivars, inherited ones included, rounded up to a word.
OBJC_EXPORT size_t class_getInstanceSize(Class cls);

/// The ivar with this name, here or in a superclass.
OBJC_EXPORT Ivar class_getInstanceVariable(Class cls, const char *name);

/// The ivar with this name in the metaclass.
OBJC_EXPORT Ivar class_getClassVariable(Class cls, const char *name);

/// The class's own ivars.
OBJC_EXPORT Ivar *class_copyIvarList(Class cls, unsigned int *outCount);

/// The instance method with this name, here or in a superclass. A miss gives +resolveInstanceMethod: a chance.
OBJC_EXPORT Method class_getInstanceMethod(Class cls, SEL name);

/// The class method with this name, here or in a superclass. A miss gives +resolveClassMethod: a chance.
OBJC_EXPORT Method class_getClassMethod(Class cls, SEL name);

/// The code that a message to an instance would run: _objc_msgForward if there is no method. Initializes the class.
OBJC_EXPORT IMP class_getMethodImplementation(Class cls, SEL name);

#ifdef __x86_64__
/// The same for a method that returns a structure in memory.
OBJC_EXPORT IMP class_getMethodImplementation_stret(Class cls, SEL name);
#endif

/// Whether instances have a method with this name.
OBJC_EXPORT BOOL class_respondsToSelector(Class cls, SEL selector);

/// The class's own instance methods, those of its categories included. Pass the metaclass for class methods.
OBJC_EXPORT Method *class_copyMethodList(Class cls, unsigned int *outCount);

/// Whether the class itself adopts the protocol, or one that includes it. Superclasses are not searched.
OBJC_EXPORT BOOL class_conformsToProtocol(Class cls, Protocol *protocol);

/// The protocols that the class itself adopts.
OBJC_EXPORT Protocol *__unsafe_unretained *class_copyProtocolList(Class cls, unsigned int *outCount);

/// The property with this name, here or in a superclass.
OBJC_EXPORT objc_property_t class_getProperty(Class cls, const char *name);

/// The class's own properties. Pass the metaclass for class properties.
OBJC_EXPORT objc_property_t *class_copyPropertyList(Class cls, unsigned int *outCount);

/// Which words of the class's own ivars are strong. Each byte counts words to skip (high half), then words that match.
OBJC_EXPORT const uint8_t *class_getIvarLayout(Class cls);

/// Which words of the class's own ivars are weak, in the same form.
OBJC_EXPORT const uint8_t *class_getWeakIvarLayout(Class cls);

// Changing classes

/// Adds a method, which may override an inherited one. Returns NO if the class itself has one of that name.
OBJC_EXPORT BOOL class_addMethod(Class cls, SEL name, IMP imp, const char *types);

/// Sets the code of the class's own method and returns the old code, or adds the method and returns NULL.
OBJC_EXPORT IMP class_replaceMethod(Class cls, SEL name, IMP imp, const char *types);

/// Adds an ivar, aligned to 1 << `alignment` bytes, to a class that is not yet registered.
OBJC_EXPORT BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t alignment, const char *types);

/// Makes the class adopt the protocol. Returns NO if it already conforms.
OBJC_EXPORT BOOL class_addProtocol(Class cls, Protocol *protocol);

/// Adds a property's description, without accessors. Returns NO if the class has one of that name.
OBJC_EXPORT BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                                   unsigned int attributeCount);

/// Replaces a property's attributes, or adds the property.
OBJC_EXPORT void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                                       unsigned int attributeCount);

/// Sets what class_getIvarLayout returns, for a class that is not yet registered.
OBJC_EXPORT void class_setIvarLayout(Class cls, const uint8_t *layout);

/// Sets what class_getWeakIvarLayout returns, for a class that is not yet registered.
OBJC_EXPORT void class_setWeakIvarLayout(Class cls, const uint8_t *layout);

/// Gives the class another superclass and returns the old one. Ivars do not move, so the two must be of one size.
OBJC_EXPORT Class class_setSuperclass(Class cls, Class superclass);

/// Empties the method caches of the class and its descendants, or of every class for Nil.
OBJC_EXPORT void _objc_flush_caches(Class cls);

// Making classes

/// Starts a class and its metaclass; a Nil superclass makes a root. Returns Nil if the name is taken.
OBJC_EXPORT Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes);

/// Finishes a class from objc_allocateClassPair: its ivars are fixed, and it can be found by name.
OBJC_EXPORT void objc_registerClassPair(Class cls);

/// A registered copy of a class under another name. The two share one metaclass.
OBJC_EXPORT Class objc_duplicateClass(Class original, const char *name, size_t extraBytes);

/// Frees a class from objc_allocateClassPair. It must have no instances and no subclasses.
OBJC_EXPORT void objc_disposeClassPair(Class cls);

// Methods

/// The method's selector.
OBJC_EXPORT SEL method_getName(Method method);

/// The method's code.
OBJC_EXPORT IMP method_getImplementation(Method method);

/// The encoded types of the result and the arguments.
OBJC_EXPORT const char *method_getTypeEncoding(Method method);

/// The number of arguments, counting the receiver and the selector.
OBJC_EXPORT unsigned int method_getNumberOfArguments(Method method);

/// The encoded type of the result.
OBJC_EXPORT char *method_copyReturnType(Method method);

/// The encoded type of one argument, or NULL past the last. The receiver is argument 0.
OBJC_EXPORT char *method_copyArgumentType(Method method, unsigned int index);

/// Stores the encoded type of the result, as strncpy would.
OBJC_EXPORT void method_getReturnType(Method method, char *buffer, size_t capacity);

/// Stores the encoded type of one argument, as strncpy would; an empty string past the last.
OBJC_EXPORT void method_getArgumentType(Method method, unsigned int index, char *buffer, size_t capacity);

/// The method's name and types. The runtime owns the structure.
OBJC_EXPORT struct objc_method_description *method_getDescription(Method method);

/// Sets the method's code and returns the old code.
OBJC_EXPORT IMP method_setImplementation(Method method, IMP imp);

/// Swaps the code of two methods.
OBJC_EXPORT void method_exchangeImplementations(Method first, Method second);

/// Code for a method that calls a copy of the block with the receiver and the arguments, but not the selector.
OBJC_EXPORT IMP imp_implementationWithBlock(id block);

/// The block behind code from imp_implementationWithBlock, or nil.
OBJC_EXPORT id imp_getBlock(IMP imp);

/// Releases the block behind the code, which must not be called again. Returns NO if it has none.
OBJC_EXPORT BOOL imp_removeBlock(IMP imp);

/// Whether two selectors are the same; == gives the same answer.
OBJC_EXPORT BOOL sel_isEqual(SEL first, SEL second);

// Ivars and properties

/// The ivar's name.
OBJC_EXPORT const char *ivar_getName(Ivar ivar);

/// The ivar's encoded type.
OBJC_EXPORT const char *ivar_getTypeEncoding(Ivar ivar);

/// The ivar's distance in bytes from the start of an instance.
OBJC_EXPORT ptrdiff_t ivar_getOffset(Ivar ivar);

/// The property's name.
OBJC_EXPORT const char *property_getName(objc_property_t property);

/// The property's attributes as one string, such as "Ti,N,V_age".
OBJC_EXPORT const char *property_getAttributes(objc_property_t property);

/// The property's attributes one by one. A single free() releases the list and its strings.
OBJC_EXPORT objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned int *outCount);

/// The value of one attribute, or NULL if the property lacks it.
OBJC_EXPORT char *property_copyAttributeValue(objc_property_t property, const char *attributeName);

// Protocols

/// The protocol with this name, or nil. Clang emits a protocol only where it is adopted or used as a value.
OBJC_EXPORT Protocol *objc_getProtocol(const char *name);

/// Every registered protocol.
OBJC_EXPORT Protocol *__unsafe_unretained *objc_copyProtocolList(unsigned int *outCount);

/// Whether the protocol is `other` or includes it.
OBJC_EXPORT BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);

/// Whether each of the two conforms to the other.
OBJC_EXPORT BOOL protocol_isEqual(Protocol *protocol, Protocol *other);

/// The protocol's name, or "nil".
OBJC_EXPORT const char *protocol_getName(Protocol *protocol);

/// One method of the protocol or of those that it includes; {NULL, NULL} if there is none.
OBJC_EXPORT struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL name,
                                                                         BOOL isRequiredMethod, BOOL isInstanceMethod);

/// The protocol's own methods of one kind.
OBJC_EXPORT struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol,
                                                                               BOOL isRequiredMethod,
                                                                               BOOL isInstanceMethod,
                                                                               unsigned int *outCount);

/// One property of the protocol or of those that it includes. Clang records every property as required.
OBJC_EXPORT objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL isRequiredProperty,
                                                 BOOL isInstanceProperty);

/// The protocol's own instance properties.
OBJC_EXPORT objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned int *outCount);

/// The protocol's own properties of one kind.
OBJC_EXPORT objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned int *outCount,
                                                        BOOL isRequiredProperty, BOOL isInstanceProperty);

/// The protocols that this one names directly.
OBJC_EXPORT Protocol *__unsafe_unretained *protocol_copyProtocolList(Protocol *protocol, unsigned int *outCount);

/// Starts a protocol. Returns nil if the name is taken.
OBJC_EXPORT Protocol *objc_allocateProtocol(const char *name);

/// Finishes a protocol from objc_allocateProtocol: it can be found by name, and no longer changed.
OBJC_EXPORT void objc_registerProtocol(Protocol *protocol);

/// Adds a method to a protocol that is not yet registered.
OBJC_EXPORT void protocol_addMethodDescription(Protocol *protocol, SEL name, const char *types, BOOL isRequiredMethod,
                                               BOOL isInstanceMethod);

/// Makes a protocol that is not yet registered include one that is.
OBJC_EXPORT void protocol_addProtocol(Protocol *protocol, Protocol *addition);

/// Adds a property to a protocol that is not yet registered.
OBJC_EXPORT void protocol_addProperty(Protocol *protocol, const char *name, const objc_property_attribute_t *attributes,
                                      unsigned int attributeCount, BOOL isRequiredProperty, BOOL isInstanceProperty);

// Images: the program and its shared libraries

/// The paths of the loaded images that hold Objective-C. Free the list but not the paths.
OBJC_EXPORT const char **objc_copyImageNames(unsigned int *outCount);

/// The path of the image that defines the class; NULL for a class made at run time.
OBJC_EXPORT const char *class_getImageName(Class cls);

/// The names of the classes that an image defines. Free the list but not the names.
OBJC_EXPORT const char **objc_copyClassNamesForImage(const char *image, unsigned int *outCount);

// Weak references

/// Reads a weak variable. The object is retained and autoreleased; it is nil once deallocation has begun.
OBJC_EXPORT id objc_loadWeak(id *location);

/// Writes a weak variable, which must hold nil or an earlier weak value. Store nil before its memory goes away.
OBJC_EXPORT id objc_storeWeak(id *location, id object);

// Associated objects

/// How an object holds a value that is associated with it.
typedef uintptr_t objc_AssociationPolicy;
enum {
    OBJC_ASSOCIATION_ASSIGN = 0,           ///< Neither retained nor zeroed.
    OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1, ///< Retained.
    OBJC_ASSOCIATION_COPY_NONATOMIC = 3,   ///< Sent -copy.
    OBJC_ASSOCIATION_RETAIN = 0x301,       ///< Retained; a get retains and autoreleases it.
    OBJC_ASSOCIATION_COPY = 0x303          ///< Sent -copy; a get retains and autoreleases it.
};

/// Attaches a value to the object under a key, which is compared by address. A nil value removes the key.
OBJC_EXPORT void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy);

/// The value under the key, or nil.
OBJC_EXPORT id objc_getAssociatedObject(id object, const void *key);

/// Removes every association of the object, those made by other code too.
OBJC_EXPORT void objc_removeAssociatedObjects(id object);

// Handlers and hooks

/// Called by a for-in loop whose collection has changed. It calls the handler, and is fatal without one.
OBJC_EXPORT void objc_enumerationMutation(id collection);

/// Sets the handler that objc_enumerationMutation calls.
OBJC_EXPORT void objc_setEnumerationMutationHandler(void (*handler)(id collection));

/// Sets the code that gets a message, arguments untouched, for which there is no method. The second handler serves
/// methods that return a structure in memory on x86-64.
OBJC_EXPORT void objc_setForwardHandler(void *handler, void *stretHandler);

/// Stores a class's image name and returns YES, or defers to the hook before it.
typedef BOOL (*objc_hook_getImageName)(Class cls, const char **outImageName);

/// Puts a hook in front of class_getImageName. The previous hook is stored before the new one can be called.
OBJC_EXPORT void objc_setHook_getImageName(objc_hook_getImageName hook, objc_hook_getImageName *outPrevious);

/// Stores the class for a name and returns YES, or defers to the hook before it.
typedef BOOL (*objc_hook_getClass)(const char *name, Class *outClass);

/// Adds a hook for the names that objc_getClass does not know. The previous hook is stored first.
OBJC_EXPORT void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *outPrevious);

/// Told where an image begins. The type keeps its name from the Mac; what it points at is the ELF header.
struct mach_header;
typedef void (*objc_func_loadImage)(const struct mach_header *header);

/// Calls a function for each image linked with Russet: at once for those loaded, and for later ones before their +load.
OBJC_EXPORT void objc_addLoadImageFunc(objc_func_loadImage function);

#endif
