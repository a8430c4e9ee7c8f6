// A cache that evicts the least recently used objects when it is over a limit.
//
// The entries are in a table, and in a list from the oldest to the newest. One lock guards both. It is recursive, since
// the delegate and the objects' -dealloc run under it.
#import <Foundation/Foundation.h>

@interface RussetCacheEntry : NSObject {
  @public
    id key, object;
    NSUInteger cost;
    bool discardable;
    RussetCacheEntry *older, *newer;
}
@end

@implementation RussetCacheEntry

- (void)dealloc {
    [key release];
    [object release];
    [super dealloc];
}

@end

@interface NSCache ()
@property(copy) NSString *name;
@property(assign) id delegate;
@property BOOL evictsObjectsWithDiscardedContent;
@end

@implementation NSCache {
    NSMapTable *_entries;
    RussetCacheEntry *_oldest, *_newest;
    NSUInteger _cost, _mostCost, _mostObjects;
}

static void unlink_entry(NSCache *cache, RussetCacheEntry *entry) {
    *(entry->older ? &entry->older->newer : &cache->_oldest) = entry->newer;
    *(entry->newer ? &entry->newer->older : &cache->_newest) = entry->older;
}

static void link_as_newest(NSCache *cache, RussetCacheEntry *entry) {
    entry->older = cache->_newest;
    entry->newer = nil;
    *(entry->older ? &entry->older->newer : &cache->_oldest) = entry;
    cache->_newest = entry;
}

// The cache is whole again before any other code runs.
static void evict(NSCache *cache, RussetCacheEntry *entry) {
    if (!entry) return;
    [entry retain];
    unlink_entry(cache, entry);
    cache->_cost -= entry->cost;
    [cache->_entries removeObjectForKey:entry->key];
    id delegate = cache.delegate;
    if ([delegate respondsToSelector:@selector(cache:willEvictObject:)])
        [delegate cache:cache willEvictObject:entry->object];
    if (entry->discardable) [entry->object discardContentIfPossible];
    [entry release];
}

static void enforce_limits(NSCache *cache) {
    while ((cache->_mostCost && cache->_cost > cache->_mostCost) ||
           (cache->_mostObjects && cache->_entries.count > cache->_mostObjects))
        evict(cache, cache->_oldest);
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _entries = [[NSMapTable strongToStrongObjectsMapTable] retain];
    _evictsObjectsWithDiscardedContent = YES;
    _name = @"";
    return self;
}

- (void)dealloc {
    [_entries release];
    [_name release];
    [super dealloc];
}

- (id)objectForKey:(id)key {
    @synchronized(_entries) {
        RussetCacheEntry *entry = key ? [_entries objectForKey:key] : nil;
        if (!entry) return nil;
        if (entry->discardable && self.evictsObjectsWithDiscardedContent && [entry->object isContentDiscarded]) {
            evict(self, entry);
            return nil;
        }
        unlink_entry(self, entry);
        link_as_newest(self, entry);
        return [[entry->object retain] autorelease];
    }
}

- (void)setObject:(id)object forKey:(id)key {
    [self setObject:object forKey:key cost:0];
}

- (void)setObject:(id)object forKey:(id)key cost:(NSUInteger)cost {
    if (!object) [NSException raise:NSInvalidArgumentException format:@"a cache cannot hold nil, for the key %@", key];
    if (!key) return;
    RussetCacheEntry *entry = [RussetCacheEntry new];
    entry->key = [key retain];
    entry->object = [object retain];
    entry->cost = cost;
    entry->discardable = [object respondsToSelector:@selector(discardContentIfPossible)];
    @synchronized(_entries) {
        for (RussetCacheEntry *old; (old = [_entries objectForKey:key]);) {
            if (old->object == object) old->discardable = false;
            evict(self, old);
        }
        [_entries setObject:entry forKey:key];
        [entry release];
        link_as_newest(self, entry);
        _cost += cost;
        enforce_limits(self);
    }
}

- (void)removeObjectForKey:(id)key {
    @synchronized(_entries) {
        if (key) evict(self, [_entries objectForKey:key]);
    }
}

- (void)removeAllObjects {
    @synchronized(_entries) {
        while (_oldest) evict(self, _oldest);
    }
}

- (NSUInteger)countLimit {
    @synchronized(_entries) {
        return _mostObjects;
    }
}

- (void)setCountLimit:(NSUInteger)limit {
    @synchronized(_entries) {
        _mostObjects = limit;
        enforce_limits(self);
    }
}

- (NSUInteger)totalCostLimit {
    @synchronized(_entries) {
        return _mostCost;
    }
}

- (void)setTotalCostLimit:(NSUInteger)limit {
    @synchronized(_entries) {
        _mostCost = limit;
        enforce_limits(self);
    }
}

@end
