// What Base's collections lack.
#import <Foundation/NSDictionary.h>
#import <Foundation/NSIndexPath.h>
#import <Foundation/NSSortDescriptor.h>

@interface NSDictionary <KeyType, ObjectType>(RussetKeys)
- (void)getObjects:(ObjectType __unsafe_unretained[])objects
           andKeys:(KeyType __unsafe_unretained[])keys
             count:(NSUInteger)count;
+ (id)sharedKeySetForKeys:(NSArray *)keys;
@end

@interface NSMutableDictionary <KeyType, ObjectType>(RussetKeys)
/// An ordinary dictionary, with room for the keys.
+ (NSMutableDictionary<KeyType, ObjectType> *)dictionaryWithSharedKeySet:(id)keys;
@end

@interface NSIndexPath (RussetRanges)
- (void)getIndexes:(NSUInteger *)indexes range:(NSRange)range;
@end

@interface NSSortDescriptor (RussetComparator)
@property(readonly) NSComparator comparator;
@end
