// Archiving and copying map and hash tables. An archive is an array: the options and the objects, of keys then values.
#include "collections.h"

#import "NSConcretePointerFunctions.h"

static NSNumber *options_of(NSPointerFunctions *functions) {
    NSPointerFunctionsOptions options = ((NSConcretePointerFunctions *)functions)->_x.options;
    if (!personalityType((int)options, NSPointerFunctionsObjectPersonality) &&
        !personalityType((int)options, NSPointerFunctionsObjectPointerPersonality))
        [NSException raise:NSInvalidArchiveOperationException format:@"only a table of objects can be archived"];
    return @(options);
}

// The options come from outside, so only those that suit objects pass.
static NSPointerFunctionsOptions options_from(NSNumber *saved) {
    return saved.unsignedIntegerValue &
           (NSPointerFunctionsWeakMemory | NSPointerFunctionsObjectPointerPersonality | NSPointerFunctionsCopyIn);
}

@implementation NSMapTable (RussetCoding)

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableArray *keys = [NSMutableArray array], *values = [NSMutableArray array];
    NSArray *fields = @[ options_of(self.keyPointerFunctions), keys, options_of(self.valuePointerFunctions), values ];
    for (id key in self.keyEnumerator.allObjects) {
        id value = [self objectForKey:key];
        if (!value) continue;
        [keys addObject:key];
        [values addObject:value];
    }
    remedy_encode_fields(coder, fields);
}

- (id)initWithCoder:(NSCoder *)coder {
    NSArray *saved = remedy_decode_fields(coder), *keys = saved[1], *values = saved[3];
    self = [self initWithKeyOptions:options_from(saved[0]) valueOptions:options_from(saved[2]) capacity:keys.count];
    for (NSUInteger i = 0; i < keys.count; i++) [self setObject:values[i] forKey:keys[i]];
    return self;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [self copyWithZone:zone];
}

@end

@implementation NSHashTable (RussetCoding)

- (void)encodeWithCoder:(NSCoder *)coder {
    remedy_encode_fields(coder, @[ options_of(self.pointerFunctions), self.allObjects ]);
}

- (id)initWithCoder:(NSCoder *)coder {
    NSArray *saved = remedy_decode_fields(coder);
    self = [self initWithOptions:options_from(saved[0]) capacity:[saved[1] count]];
    for (id object in saved[1]) [self addObject:object];
    return self;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [self copyWithZone:zone];
}

@end
