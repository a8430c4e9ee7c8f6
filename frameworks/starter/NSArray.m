// NSArray does everything with only -count and -objectAtIndex:, and __NSArrayI holds the elements. An array's size is
// not known at +alloc, so each initializer releases its receiver and returns another object.
#include <Foundation/NSArray.h>

#include "format.h"
#include "heap_string.h"
#include "misuse.h"

#pragma mark Storage

// The elements are inside the object, where the leak finder sees them. The name is the one that a Mac prints.
__attribute__((visibility("hidden")))
@interface __NSArrayI : NSArray {
  @public
    NSUInteger _count;
    id _objects[];
}
@end

@implementation __NSArrayI

- (NSUInteger)count {
    return _count;
}

- (id)objectAtIndex:(NSUInteger)index {
    REQUIRE_INDEX(index, _count);
    return _objects[index];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (void)dealloc {
    for (NSUInteger i = 0; i < _count; i++) [_objects[i] release];
    [super dealloc];
}

@end

// @[] reads __NSArray0__, perhaps in a +load, so the empty array is ready before any code runs.
__attribute__((visibility("hidden"))) extern struct objc_class array_class __asm__("OBJC_CLASS_$___NSArrayI");

static struct {
    struct objc_class *isa;
    NSUInteger count;
} empty_array = {&array_class, 0};

OBJC_VISIBLE id __NSArray0__ = (id)&empty_array;

// These return an array that the caller owns.

static __NSArrayI *create_with_capacity(NSUInteger capacity) {
    if (!capacity) return [__NSArray0__ retain];
    bool fits = capacity <= SIZE_MAX / sizeof(id);
    __NSArrayI *array = fits ? class_createInstance([__NSArrayI class], capacity * sizeof(id)) : nil;
    if (!array) russet_fatal("out of memory for an array of %lu objects", capacity);
    return array;
}

static void add(__NSArrayI *array, id object) {
    if (!object) russet_fatal("an NSArray cannot hold nil, which was given for index %lu", array->_count);
    array->_objects[array->_count] = [object retain];
    array->_count++;
}

static id create_with_objects(const id *objects, NSUInteger count) {
    __NSArrayI *array = create_with_capacity(count);
    for (NSUInteger i = 0; i < count; i++) add(array, objects[i]);
    return array;
}

static id create_with_list(id first, va_list rest) {
    NSUInteger count = 0;
    va_list counted;
    va_copy(counted, rest);
    for (id object = first; object; object = va_arg(counted, id)) count++;
    va_end(counted);

    __NSArrayI *array = create_with_capacity(count);
    for (NSUInteger i = 0; i < count; i++) add(array, i ? va_arg(rest, id) : first);
    return array;
}

static id create_with_array(NSArray *source, NSUInteger spare) {
    NSUInteger count = [source count];
    __NSArrayI *array = create_with_capacity(count + spare);
    for (NSUInteger i = 0; i < count; i++) add(array, [source objectAtIndex:i]);
    return array;
}

#pragma mark Descriptions, laid out like a property list

static bool is_word(const struct text *text) {
    for (size_t i = 0; i < text->length; i++) {
        unichar unit = text->units[i];
        if (!(unit >= '0' && unit <= '9') && !(unit >= 'a' && unit <= 'z') && !(unit >= 'A' && unit <= 'Z'))
            return false;
    }
    return text->length > 0;
}

static void describe_element(struct text *text, id object) {
    SCOPED_TEXT(description);
    format_append_string(&description, [object description]);
    size_t quotes = is_word(&description) ? 0 : 1;
    text_append_repeated(text, '"', quotes);
    for (size_t i = 0; i < description.length; i++) {
        unichar unit = description.units[i];
        if (unit == '"' || unit == '\\' || unit == '\n') text_append_repeated(text, '\\', 1);
        text_append_repeated(text, unit == '\n' ? 'n' : unit, 1);
    }
    text_append_repeated(text, '"', quotes);
}

static void describe_array(struct text *text, NSArray *array, size_t indent) {
    enum { STEP = 4 };
    NSString *before = @"\n";
    format_append_string(text, @"(");
    for (id object in array) {
        format_append_string(text, before);
        before = @",\n";
        text_append_repeated(text, ' ', indent + STEP);
        if ([object isKindOfClass:[NSArray class]])
            describe_array(text, object, indent + STEP);
        else
            describe_element(text, object);
    }
    format_append_string(text, @"\n");
    text_append_repeated(text, ' ', indent);
    format_append_string(text, @")");
}

@implementation NSArray

#pragma mark Making arrays

+ (instancetype)array {
    return __NSArray0__;
}

+ (instancetype)arrayWithObject:(id)object {
    return [create_with_objects(&object, 1) autorelease];
}

+ (instancetype)arrayWithArray:(NSArray *)array {
    return [create_with_array(array, 0) autorelease];
}

+ (instancetype)arrayWithObjects:(const id[])objects count:(NSUInteger)count {
    if (count) REQUIRE_ARGUMENT(objects);
    return [create_with_objects(objects, count) autorelease];
}

+ (instancetype)arrayWithObjects:(id)first, ... {
    va_list rest;
    va_start(rest, first);
    id array = create_with_list(first, rest);
    va_end(rest);
    return [array autorelease];
}

- (instancetype)init {
    if ([self class] != [NSArray class]) return [super init];
    [self release];
    return [__NSArray0__ retain];
}

- (instancetype)initWithArray:(NSArray *)array {
    [self release];
    return create_with_array(array, 0);
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    if (count) REQUIRE_ARGUMENT(objects);
    [self release];
    return create_with_objects(objects, count);
}

- (instancetype)initWithObjects:(id)first, ... {
    [self release];
    va_list rest;
    va_start(rest, first);
    id array = create_with_list(first, rest);
    va_end(rest);
    return array;
}

- (NSArray *)arrayByAddingObject:(id)object {
    __NSArrayI *array = create_with_array(self, 1);
    add(array, object);
    return [array autorelease];
}

// A subclass may be mutable, so this is a real copy.
- (id)copyWithZone:(NSZone *)zone {
    return create_with_array(self, 0);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    REQUIRE_GNUSTEP(NSMutableArray);
}

#pragma mark Reading arrays

- (NSUInteger)count {
    REQUIRE_OVERRIDE(NSArray);
}

- (id)objectAtIndex:(NSUInteger)index {
    REQUIRE_OVERRIDE(NSArray);
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
    return [self objectAtIndex:index];
}

- (id)firstObject {
    return [self count] ? [self objectAtIndex:0] : nil;
}

- (id)lastObject {
    return [self count] ? [self objectAtIndex:[self count] - 1] : nil;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    NSUInteger filled = 0;
    for (NSUInteger count = [self count]; filled < capacity && state->state < count;)
        buffer[filled++] = [self objectAtIndex:state->state++];
    state->itemsPtr = buffer;
    state->mutationsPtr = &state->extra[0]; // which never changes
    return filled;
}

- (NSString *)componentsJoinedByString:(NSString *)separator {
    SCOPED_TEXT(text);
    for (NSUInteger i = 0, count = [self count]; i < count; i++) {
        if (i) format_append_string(&text, separator);
        format_append_string(&text, [[self objectAtIndex:i] description]);
    }
    return [heap_string_create(&text) autorelease];
}

- (NSString *)description {
    SCOPED_TEXT(text);
    describe_array(&text, self, 0);
    return [heap_string_create(&text) autorelease];
}

#pragma mark Comparing

static bool equal(id first, id second) { return first == second || [first isEqual:second]; }

- (NSUInteger)indexOfObject:(id)object {
    for (NSUInteger i = 0, count = [self count]; i < count; i++)
        if (equal(object, [self objectAtIndex:i])) return i;
    return NSNotFound;
}

- (BOOL)containsObject:(id)object {
    return [self indexOfObject:object] != NSNotFound;
}

- (BOOL)isEqualToArray:(NSArray *)array {
    NSUInteger count = [self count];
    if (!array || [array count] != count) return NO;
    for (NSUInteger i = 0; i < count; i++)
        if (!equal([self objectAtIndex:i], [array objectAtIndex:i])) return NO;
    return YES;
}

- (BOOL)isEqual:(id)object {
    return [object isKindOfClass:[NSArray class]] && [self isEqualToArray:object];
}

- (NSUInteger)hash {
    return [self count];
}

@end
