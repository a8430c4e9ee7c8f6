// The array and the set of a mutable ordered set show its later changes, as on a Mac. Base makes copies.
#import <Foundation/Foundation.h>

@interface RussetOrderedSetArray : NSArray
@property(retain) NSOrderedSet *source;
@end

@implementation RussetOrderedSetArray

- (void)dealloc {
    [_source release];
    [super dealloc];
}

- (NSUInteger)count {
    return _source.count;
}

- (id)objectAtIndex:(NSUInteger)index {
    return [_source objectAtIndex:index];
}

@end

@interface RussetOrderedSetSet : NSSet
@property(retain) NSOrderedSet *ordered;
@end

@implementation RussetOrderedSetSet

- (void)dealloc {
    [_ordered release];
    [super dealloc];
}

- (NSUInteger)count {
    return _ordered.count;
}

- (id)member:(id)object {
    return [_ordered containsObject:object] ? _ordered[[_ordered indexOfObject:object]] : nil;
}

- (BOOL)containsObject:(id)object {
    return [_ordered containsObject:object];
}

- (NSEnumerator *)objectEnumerator {
    return _ordered.objectEnumerator;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])objects
                                    count:(NSUInteger)count {
    return [_ordered countByEnumeratingWithState:state objects:objects count:count];
}

@end

// The views skip -init, which in Base's abstract collections goes to the initializer that takes objects.
@implementation NSMutableOrderedSet (RussetViews)

- (NSArray *)array {
    RussetOrderedSetArray *view = [[RussetOrderedSetArray alloc] autorelease];
    view.source = self;
    return view;
}

- (NSSet *)set {
    RussetOrderedSetSet *view = [[RussetOrderedSetSet alloc] autorelease];
    view.ordered = self;
    return view;
}

@end
