// A small immutable dictionary keeps its table in the object, where Base asks malloc for three blocks.
// ../edits/inline-storage.sed has Base fill such a table, and not free it. It is the one kind with no `nodeChunks`.
#include "dictionaries.h"

#define GSI_MAP_KTYPES GSUNION_OBJ
#define GSI_MAP_VTYPES GSUNION_OBJ
#import <GNUstepBase/GSIMap.h>

@interface GSDictionary : NSDictionary {
  @public
    GSIMapTable_t map;
}
@end

// The sizes that Base chooses, so the keys come in the same order however a dictionary was made.
static const uint8_t buckets_for_count[] = {0, 1, 3, 3, 5, 5, 5, 9, 9, 9, 9, 13, 13, 13, 13, 13, 13};

NSDictionary *dictionary_create(const id objects[], const id keys[], NSUInteger count) {
    if (count == 0 || count >= sizeof buckets_for_count)
        return [[NSDictionary alloc] initWithObjects:objects forKeys:keys count:count];
    size_t buckets = buckets_for_count[count];
    size_t size = buckets * sizeof(GSIMapBucket_t) + count * sizeof(GSIMapNode_t);
    GSDictionary *dictionary = (id)NSAllocateObject([GSDictionary class], size, NULL);
    GSIMapTable map = &dictionary->map;
    map->zone = NSDefaultMallocZone();
    map->bucketCount = buckets;
    map->buckets = (GSIMapBucket)(map + 1);
    map->freeNodes = (GSIMapNode)(map->buckets + buckets);
    for (NSUInteger i = 1; i < count; i++) map->freeNodes[i - 1].nextInBucket = &map->freeNodes[i];
    return [dictionary initWithObjects:objects forKeys:keys count:count];
}

@implementation NSDictionary (RussetInline)

// Literals are made with this.
+ (id)dictionaryWithObjects:(const id[])objects forKeys:(const id<NSCopying>[])keys count:(NSUInteger)count {
    if (self == [NSDictionary class]) return [dictionary_create(objects, (const id *)keys, count) autorelease];
    return [[[self alloc] initWithObjects:objects forKeys:keys count:count] autorelease];
}

@end
