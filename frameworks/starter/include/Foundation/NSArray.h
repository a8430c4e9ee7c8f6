// Immutable arrays, which retain their elements. An index out of range, or nil for an element, is fatal.
#ifndef RUSSET_FOUNDATION_NSARRAY_H
#define RUSSET_FOUNDATION_NSARRAY_H

#include <Foundation/NSObject.h>

#ifdef __OBJC__

OBJC_VISIBLE
@interface NSArray<__covariant ObjectType> : NSObject <NSCopying, NSFastEnumeration>

/// A subclass supplies these two, and inherits the rest.
@property(readonly) NSUInteger count;
- (ObjectType)objectAtIndex:(NSUInteger)index;

/// The empty array.
+ (instancetype)array;

/// An array of one object.
+ (instancetype)arrayWithObject:(ObjectType)object;

/// An array of the arguments up to the first nil.
+ (instancetype)arrayWithObjects:(ObjectType)first, ... NS_REQUIRES_NIL_TERMINATION;
- (instancetype)initWithObjects:(ObjectType)first, ... NS_REQUIRES_NIL_TERMINATION;

/// An array of the objects in a C array. @[...] sends the first of these.
+ (instancetype)arrayWithObjects:(const ObjectType[])objects count:(NSUInteger)count;
- (instancetype)initWithObjects:(const ObjectType[])objects count:(NSUInteger)count;

/// An array with the same elements.
+ (instancetype)arrayWithArray:(NSArray<ObjectType> *)array;
- (instancetype)initWithArray:(NSArray<ObjectType> *)array;

/// A new array with one more element at the end.
- (NSArray<ObjectType> *)arrayByAddingObject:(ObjectType)object;

/// array[index]
- (ObjectType)objectAtIndexedSubscript:(NSUInteger)index;

/// The elements at the ends, or nil if there are none.
@property(readonly) ObjectType firstObject;
@property(readonly) ObjectType lastObject;

/// The index of the first equal element, or NSNotFound.
- (NSUInteger)indexOfObject:(ObjectType)object;

/// Whether some element is equal to the object.
- (BOOL)containsObject:(ObjectType)object;

/// Whether the two have equal elements in the same order; NO for nil.
- (BOOL)isEqualToArray:(NSArray<ObjectType> *)array;

/// The elements' descriptions with the separator between them.
- (NSString *)componentsJoinedByString:(NSString *)separator;

@end

#endif

#endif
