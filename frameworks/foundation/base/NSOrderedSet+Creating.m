// A constructor that Base lacks.
#import <Foundation/Foundation.h>

@implementation NSOrderedSet (RussetCreating)

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set range:(NSRange)range copyItems:(BOOL)copy {
    return [[[self alloc] initWithArray:[set.array subarrayWithRange:range] copyItems:copy] autorelease];
}

@end
