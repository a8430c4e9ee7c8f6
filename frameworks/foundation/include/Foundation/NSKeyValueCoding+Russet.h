// What Apple's key-value coding and values have, and Base's lack.
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSValue.h>

@class NSMutableOrderedSet;

/// The name of a collection operator, which follows an @ in a key path.
typedef NSString *NSKeyValueOperator;

GS_EXPORT NSKeyValueOperator const NSAverageKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSCountKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSDistinctUnionOfArraysKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSDistinctUnionOfObjectsKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSDistinctUnionOfSetsKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSMaximumKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSMinimumKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSSumKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSUnionOfArraysKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSUnionOfObjectsKeyValueOperator;
GS_EXPORT NSKeyValueOperator const NSUnionOfSetsKeyValueOperator;

@interface NSObject (RussetOrderedSets)
/// An ordered set that stands for the key: changing it changes the receiver, and tells its observers.
- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key;
- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)path;
@end

@interface NSValue (RussetTypes)
/// Like -getValue:, but raises NSInvalidArgumentException if the value has another size.
- (void)getValue:(void *)buffer size:(NSUInteger)size;
@end
