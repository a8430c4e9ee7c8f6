// The tree of progress objects.
//
// A child tells its parent of each change, as a number of the parent's units, so a change costs no more with many
// children. A parent owns its unfinished children, and a child knows its parent weakly. Each object's own lock guards
// its fields; no observer or handler runs with it held.
#include "remedies.h"

#include "progress.h"

// What -becomeCurrentWithPendingUnitCount: leaves in the thread's dictionary.
@interface RussetCurrentProgress : NSObject
@property(retain) NSProgress *progress;
@property(retain) RussetCurrentProgress *outer;
@property int64_t units;
@property BOOL hasChild;
@end

@implementation RussetCurrentProgress

- (void)dealloc {
    [_progress release];
    [_outer release];
    [super dealloc];
}

@end

static NSString *const current_key = @"RussetCurrentProgress";

static RussetCurrentProgress *current(void) { return NSThread.currentThread.threadDictionary[current_key]; }

typedef struct {
    int64_t total, completed;
    double in_children; // The units that unfinished children have done.
} counts;

static bool is_indeterminate(counts c) { return c.total < 0 || c.completed < 0 || (!c.total && !c.completed); }

static bool is_finished(counts c) { return !is_indeterminate(c) && c.completed >= c.total; }

static double fraction(counts c) {
    if (is_indeterminate(c)) return 0;
    if (!c.total) return 1;
    return fmax(0, ((double)c.completed + (is_finished(c) ? 0 : c.in_children)) / (double)c.total);
}

@implementation NSProgress {
    NSObject *_lock;
    counts _counts;
    id _parent; // A weak slot.
    bool _adopted;
    int64_t _share; // How many of the parent's units this stands for.
    NSMutableSet<NSProgress *> *_children;
    NSMutableDictionary *_info;
    NSString *_text, *_additionalText;
    BOOL _cancelled, _paused;
    void (^_onCancel)(void), (^_onPause)(void);
}

static counts read_counts(NSProgress *progress) {
    @synchronized(progress->_lock) {
        return progress->_counts;
    }
}

static void announce(NSProgress *progress, NSArray<NSString *> *keys, void (^change)(void)) {
    for (NSString *key in keys) [progress willChangeValueForKey:key];
    @synchronized(progress->_lock) {
        change();
    }
    for (NSString *key in keys.reverseObjectEnumerator) [progress didChangeValueForKey:key];
}

static void tell_parent(NSProgress *child, counts before, counts after);

static void change_counts(NSProgress *progress, void (^change)(counts *)) {
    __block counts before = read_counts(progress), after = before;
    change(&after);
    NSMutableArray *keys =
        [NSMutableArray arrayWithObjects:@"localizedDescription", @"localizedAdditionalDescription", nil];
    if (after.total != before.total) [keys addObject:@"totalUnitCount"];
    if (after.completed != before.completed) [keys addObject:@"completedUnitCount"];
    if (fraction(after) != fraction(before)) [keys addObject:@"fractionCompleted"];
    if (is_finished(after) != is_finished(before)) [keys addObject:@"finished"];
    if (is_indeterminate(after) != is_indeterminate(before)) [keys addObject:@"indeterminate"];
    announce(progress, keys, ^{
        before = progress->_counts;
        change(&progress->_counts);
        after = progress->_counts;
    });
    tell_parent(progress, before, after);
}

static void tell_parent(NSProgress *child, counts before, counts after) {
    NSProgress *parent = objc_loadWeak(&child->_parent);
    if (!parent) return;
    int64_t share = child->_share;
    bool ends = is_finished(after) && !is_finished(before);
    double gain = ((ends ? 0 : fraction(after)) - fraction(before)) * (double)share;
    change_counts(parent, ^(counts *c) {
        c->in_children += gain;
        if (ends) c->completed += share;
    });
    if (!ends) return;
    [[child retain] autorelease];
    @synchronized(parent->_lock) {
        [parent->_children removeObject:child];
    }
}

// Sets `cancelled` or `paused`, here and below.
static void change_state(NSProgress *progress, NSString *key, BOOL *state, BOOL value, SEL message, SEL handler) {
    @synchronized(progress->_lock) {
        if (*state == value) return;
    }
    __block NSArray *children = nil;
    __block void (^block)(void) = nil;
    announce(progress, @[ key ], ^{
        if (*state == value) return;
        *state = value;
        children = progress->_children.allObjects;
        block = [progress performSelector:handler];
    });
    if (block) block();
    [children makeObjectsPerformSelector:message];
}

// A handler that comes after its event runs at once.
static void set_handler(NSProgress *progress, void (^*slot)(void), void (^handler)(void), const BOOL *state) {
    BOOL late;
    @synchronized(progress->_lock) {
        [*slot autorelease];
        *slot = [handler copy];
        late = *state;
    }
    if (late && handler) handler();
}

static id read_object(NSProgress *progress, id *slot) {
    @synchronized(progress->_lock) {
        return [[*slot copy] autorelease];
    }
}

static void set_text(NSProgress *progress, NSString **slot, NSString *text) {
    @synchronized(progress->_lock) {
        [*slot autorelease];
        *slot = [text copy];
    }
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
    return ![key hasSuffix:@"UnitCount"] && [super automaticallyNotifiesObserversForKey:key];
}

+ (NSProgress *)currentProgress {
    return current().progress;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)total {
    NSProgress *progress = [[[self alloc] initWithParent:self.currentProgress userInfo:nil] autorelease];
    progress.totalUnitCount = total;
    return progress;
}

+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)total {
    return [self progressWithTotalUnitCount:total parent:nil pendingUnitCount:0];
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)total parent:(NSProgress *)parent pendingUnitCount:(int64_t)units {
    NSProgress *progress = [[[self alloc] initWithParent:nil userInfo:nil] autorelease];
    progress.totalUnitCount = total;
    [parent addChild:progress withPendingUnitCount:units];
    return progress;
}

- (instancetype)init {
    return [self initWithParent:nil userInfo:nil];
}

- (instancetype)initWithParent:(NSProgress *)parent userInfo:(NSDictionary *)userInfo {
    if (!(self = [super init])) return nil;
    _lock = [NSObject new];
    _children = [NSMutableSet new];
    _info = [userInfo mutableCopy] ?: [NSMutableDictionary new];
    _cancellable = YES;
    RussetCurrentProgress *scope = parent ? current() : nil;
    if (scope && scope.progress == parent && !scope.hasChild) {
        scope.hasChild = YES;
        [parent addChild:self withPendingUnitCount:scope.units];
    }
    return self;
}

- (void)dealloc {
    objc_storeWeak(&_parent, nil);
    id held[] = {_lock, _children, _info, _text, _additionalText, _kind, _onCancel, _onPause, _resumingHandler};
    for (size_t i = 0; i < sizeof held / sizeof *held; i++) [held[i] release];
    [super dealloc];
}

- (void)becomeCurrentWithPendingUnitCount:(int64_t)units {
    RussetCurrentProgress *scope = [RussetCurrentProgress new];
    scope.progress = self;
    scope.units = units;
    scope.outer = current();
    NSThread.currentThread.threadDictionary[current_key] = scope;
    [scope release];
}

- (void)resignCurrent {
    RussetCurrentProgress *scope = [[current() retain] autorelease];
    if (scope.progress != self)
        [NSException raise:NSInvalidArgumentException format:@"%@ is not this thread's current progress", self];
    NSThread.currentThread.threadDictionary[current_key] = scope.outer;
    if (!scope.hasChild) change_counts(self, ^(counts *c) { c->completed += scope.units; });
}

- (void)performAsCurrentWithPendingUnitCount:(int64_t)units usingBlock:(void(NS_NOESCAPE ^)(void))work {
    [self becomeCurrentWithPendingUnitCount:units];
    @try {
        work();
    } @finally {
        [self resignCurrent];
    }
}

- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)units {
    if (!child || child == self || __atomic_exchange_n(&child->_adopted, true, __ATOMIC_RELAXED))
        [NSException raise:NSInvalidArgumentException format:@"%@ cannot be given this parent", child];
    @synchronized(_lock) {
        [_children addObject:child];
    }
    counts so_far;
    @synchronized(child->_lock) {
        child->_share = units;
        objc_storeWeak(&child->_parent, self);
        so_far = child->_counts;
    }
    tell_parent(child, (counts){0}, so_far);
    if (self.cancelled) [child cancel];
    if (self.paused) [child pause];
}

- (int64_t)totalUnitCount {
    return read_counts(self).total;
}

- (void)setTotalUnitCount:(int64_t)count {
    change_counts(self, ^(counts *c) { c->total = count; });
}

- (int64_t)completedUnitCount {
    return read_counts(self).completed;
}

- (void)setCompletedUnitCount:(int64_t)count {
    change_counts(self, ^(counts *c) { c->completed = count; });
}

- (double)fractionCompleted {
    return fraction(read_counts(self));
}

- (BOOL)isIndeterminate {
    return is_indeterminate(read_counts(self));
}

- (BOOL)isFinished {
    return is_finished(read_counts(self));
}

- (void)cancel {
    change_state(self, @"cancelled", &_cancelled, YES, _cmd, @selector(cancellationHandler));
}

- (void)pause {
    change_state(self, @"paused", &_paused, YES, _cmd, @selector(pausingHandler));
}

- (void)resume {
    change_state(self, @"paused", &_paused, NO, _cmd, @selector(resumingHandler));
}

- (BOOL)isCancelled {
    @synchronized(_lock) {
        return _cancelled;
    }
}

- (BOOL)isPaused {
    @synchronized(_lock) {
        return _paused;
    }
}

- (void (^)(void))cancellationHandler {
    return read_object(self, (id *)&_onCancel);
}

- (void)setCancellationHandler:(void (^)(void))handler {
    set_handler(self, &_onCancel, handler, &_cancelled);
}

- (void (^)(void))pausingHandler {
    return read_object(self, (id *)&_onPause);
}

- (void)setPausingHandler:(void (^)(void))handler {
    set_handler(self, &_onPause, handler, &_paused);
}

- (NSDictionary *)userInfo {
    return read_object(self, &_info);
}

- (void)setUserInfoObject:(id)object forKey:(NSProgressUserInfoKey)key {
    announce(self, @[ @"userInfo", @"localizedDescription", @"localizedAdditionalDescription" ],
             ^{ _info[key] = object; });
}

- (NSString *)localizedDescription {
    return read_object(self, &_text) ?: progress_summary(self);
}

- (void)setLocalizedDescription:(NSString *)text {
    set_text(self, &_text, text);
}

- (NSString *)localizedAdditionalDescription {
    return read_object(self, &_additionalText) ?: progress_details(self);
}

- (void)setLocalizedAdditionalDescription:(NSString *)text {
    set_text(self, &_additionalText, text);
}

@end
