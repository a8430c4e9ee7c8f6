// Dictionaries' methods that Base lacks.
#import <Foundation/Foundation.h>

@implementation NSDictionary (RussetKeys)

- (void)getObjects:(id[])objects andKeys:(id[])keys count:(NSUInteger)count {
    NSUInteger index = 0;
    for (id key in self) {
        if (index == count) break;
        if (objects) objects[index] = self[key];
        if (keys) keys[index] = key;
        index++;
    }
}

// Base searches the whole dictionary once for each value.
- (NSArray *)keysSortedByValueWithOptions:(NSSortOptions)options usingComparator:(NSComparator)compare {
    return [self.allKeys sortedArrayWithOptions:options
                                usingComparator:^(id a, id b) { return compare(self[a], self[b]); }];
}

+ (id)sharedKeySetForKeys:(NSArray *)keys {
    if (![keys isKindOfClass:NSArray.class])
        [NSException raise:NSInvalidArgumentException format:@"the keys are %@, and not an array", keys];
    return [NSSet setWithArray:keys];
}

@end

@implementation NSMutableDictionary (RussetKeys)

+ (NSMutableDictionary *)dictionaryWithSharedKeySet:(id)keys {
    if (![keys isKindOfClass:NSSet.class])
        [NSException raise:NSInvalidArgumentException format:@"%@ is not from +sharedKeySetForKeys:", keys];
    return [NSMutableDictionary dictionaryWithCapacity:[keys count]];
}

@end
