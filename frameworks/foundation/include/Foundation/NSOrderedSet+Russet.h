// A constructor that Base lacks.
#import <Foundation/NSOrderedSet.h>

@interface NSOrderedSet <ObjectType>(RussetCreating)
+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet<ObjectType> *)set range:(NSRange)range copyItems:(BOOL)copy;
@end
