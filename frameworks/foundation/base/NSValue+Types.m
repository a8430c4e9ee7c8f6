// Values keep the type that they were given, and give their bytes to any accessor of the right size.
#include "kvc.h"

#include <objc/encoding.h>
#include <russet/encoding.h>

// Base's ends the program at a type that it cannot read, where libraries expect an exception that they can catch.
const char *NSGetSizeAndAlignment(const char *encoding, NSUInteger *size, NSUInteger *alignment) {
    if (!encoding) return NULL;
    // Base's own callers walk through a method's types, and leave the last one's offset in front.
    russet_type type = russet_type_read(encoding + strspn(encoding, "+-0123456789"));
    if (type.problem)
        [NSException raise:NSInvalidArgumentException
                    format:@"The type encoding \"%.200s\" %s", encoding, type.problem];
    if (size) *size = type.size;
    if (alignment) *alignment = type.alignment;
    return type.end;
}

static void copy_value(NSValue *value, void *buffer, size_t size) {
    if (objc_sizeof_type(value.objCType) != size)
        [NSException raise:NSInvalidArgumentException
                    format:@"A value of the type %s cannot be read as %zu bytes", value.objCType, size];
    [value getValue:buffer];
}

#define VALUE_AS(type)                                                                                                 \
    ({                                                                                                                 \
        type result;                                                                                                   \
        copy_value(self, &result, sizeof result);                                                                      \
        result;                                                                                                        \
    })

@implementation NSValue (RussetTypes)

// Base takes any struct of two doubles for a point, and so on. The names with an underscore are those of Base 1.28.
+ (Class)valueClassWithObjCType:(const char *)type {
    static const struct {
        const char *type, *class_name;
    } special[] = {
        {@encode(void *), "GSPointerValue"},
        {@encode(NSRange), "GSRangeValue"},
        {@encode(NSPoint), "GSPointValue"},
        {@encode(NSSize), "GSSizeValue"},
        {@encode(NSRect), "GSRectValue"},
        {@encode(NSEdgeInsets), "GSEdgeInsetsValue"},
        {"{_NSPoint=dd}", "GSPointValue"},
        {"{_NSSize=dd}", "GSSizeValue"},
        {"{_NSRect={_NSPoint=dd}{_NSSize=dd}}", "GSRectValue"},
    };
    for (size_t i = 0; type && i < sizeof special / sizeof *special; i++)
        if (strcmp(type, special[i].type) == 0) return remedy_class(special[i].class_name);
    return remedy_class("GSValue");
}

// Base's compares and hashes by messaging the object, which may be gone.
+ (NSValue *)valueWithNonretainedObject:(id)object {
    return [self valueWithPointer:object];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSValue class]] && [self isEqualToValue:other];
}

- (BOOL)isEqualToValue:(NSValue *)other {
    // A small NSNumber does not remember which integer type it was made from.
    bool is_integer = *self.objCType && strchr("cCsSiIlLqQB", *self.objCType);
    if (is_integer && [other isKindOfClass:[NSNumber class]]) {
        long long bytes;
        [self getValue:&bytes];
        return [kvc_wrap(&bytes, self.objCType) isEqual:other];
    }
    if (!other || strcmp(self.objCType, other.objCType) != 0) return NO;
    size_t size = objc_sizeof_type(self.objCType);
    char *bytes = calloc(2, size + 1);
    [self getValue:bytes];
    [other getValue:bytes + size];
    BOOL is_equal = memcmp(bytes, bytes + size, size) == 0;
    free(bytes);
    return is_equal;
}

- (void)getValue:(void *)buffer size:(NSUInteger)size {
    copy_value(self, buffer, size);
}

- (id)nonretainedObjectValue {
    return VALUE_AS(id);
}

- (void *)pointerValue {
    return VALUE_AS(void *);
}

- (NSRange)rangeValue {
    return VALUE_AS(NSRange);
}

- (NSPoint)pointValue {
    return VALUE_AS(NSPoint);
}

- (NSSize)sizeValue {
    return VALUE_AS(NSSize);
}

- (NSRect)rectValue {
    return VALUE_AS(NSRect);
}

- (NSEdgeInsets)edgeInsetsValue {
    return VALUE_AS(NSEdgeInsets);
}

@end
