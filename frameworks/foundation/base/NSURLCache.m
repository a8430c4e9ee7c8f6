// A cache of responses, in memory. Base's has no lock, evicts at random, and raises when its capacity is set.
#import <Foundation/Foundation.h>

static NSURLCache *shared;

// Other headers do not tell two requests apart.
static NSString *key_for(NSURLRequest *request) {
    return [NSString stringWithFormat:@"%@ %@", request.HTTPMethod, request.URL.absoluteString];
}

@implementation NSURLCache {
    NSMutableDictionary<NSString *, NSCachedURLResponse *> *_responses;
    NSMutableOrderedSet<NSString *> *_keys; // The one that was used longest ago comes first.
    NSUInteger _memoryCapacity, _diskCapacity, _usage;
}

static void forget(NSURLCache *self, NSString *key) {
    self->_usage -= self->_responses[key].data.length;
    [self->_responses removeObjectForKey:key];
    [self->_keys removeObject:key];
}

static void trim(NSURLCache *self) {
    while (self->_usage > self->_memoryCapacity) forget(self, [[self->_keys.firstObject retain] autorelease]);
}

+ (NSURLCache *)sharedURLCache {
    @synchronized([NSURLCache class]) {
        if (!shared) shared = [[NSURLCache alloc] initWithMemoryCapacity:4 << 20 diskCapacity:20 << 20 diskPath:nil];
        return [[shared retain] autorelease];
    }
}

+ (void)setSharedURLCache:(NSURLCache *)cache {
    @synchronized([NSURLCache class]) {
        [shared autorelease];
        shared = [cache retain];
    }
}

- (id)init {
    return [self initWithMemoryCapacity:0 diskCapacity:0 diskPath:nil];
}

- (id)initWithMemoryCapacity:(NSUInteger)memory diskCapacity:(NSUInteger)disk diskPath:(NSString *)path {
    (void)path;
    if (!(self = [super init])) return nil;
    _responses = [NSMutableDictionary new];
    _keys = [NSMutableOrderedSet new];
    _memoryCapacity = memory;
    _diskCapacity = disk;
    return self;
}

- (void)dealloc {
    [_responses release];
    [_keys release];
    [super dealloc];
}

- (NSCachedURLResponse *)cachedResponseForRequest:(NSURLRequest *)request {
    NSString *key = key_for(request);
    @synchronized(self) {
        if (!_responses[key]) return nil;
        [_keys removeObject:key];
        [_keys addObject:key];
        return [[_responses[key] retain] autorelease];
    }
}

- (void)storeCachedResponse:(NSCachedURLResponse *)response forRequest:(NSURLRequest *)request {
    if (!response || response.storagePolicy == NSURLCacheStorageNotAllowed) return;
    NSString *key = key_for(request);
    @synchronized(self) {
        [[response retain] autorelease];
        forget(self, key);
        if (response.data.length > _memoryCapacity) return;
        _responses[key] = response;
        [_keys addObject:key];
        _usage += response.data.length;
        trim(self);
    }
}

- (void)removeCachedResponseForRequest:(NSURLRequest *)request {
    @synchronized(self) {
        forget(self, key_for(request));
    }
}

- (void)removeAllCachedResponses {
    @synchronized(self) {
        [_responses removeAllObjects];
        [_keys removeAllObjects];
        _usage = 0;
    }
}

- (NSUInteger)currentMemoryUsage {
    @synchronized(self) {
        return _usage;
    }
}

- (NSUInteger)memoryCapacity {
    @synchronized(self) {
        return _memoryCapacity;
    }
}

- (void)setMemoryCapacity:(NSUInteger)capacity {
    @synchronized(self) {
        _memoryCapacity = capacity;
        trim(self);
    }
}

// Nothing is kept on disk.
- (NSUInteger)currentDiskUsage {
    return 0;
}

- (NSUInteger)diskCapacity {
    return _diskCapacity;
}

- (void)setDiskCapacity:(NSUInteger)capacity {
    _diskCapacity = capacity;
}

@end
