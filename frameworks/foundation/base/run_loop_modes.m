// A run loop's modes, and what they hold.
#include "run_loop.h"

pthread_mutex_t loop_lock = PTHREAD_MUTEX_INITIALIZER;

@implementation RussetLoopMode

- (void)dealloc {
    [name release];
    for (int kind = 0; kind < LOOP_KIND_COUNT; kind++) [items[kind] release];
    [members release];
    [super dealloc];
}

@end

static bool is_member(loop_kind kind) { return kind == LOOP_SOURCE || kind == LOOP_OBSERVER; }

static bool means_common(NSString *name) { return [name isEqualToString:NSRunLoopCommonModes]; }

RussetLoopMode *loop_mode_locked(NSRunLoop *loop, NSString *name, bool create) {
    RussetLoopMode *mode = loop->modes[name];
    if (mode || !create) return mode;

    mode = [RussetLoopMode new];
    mode->name = [name copy];
    mode->is_common = means_common(name);
    mode->members = NSCreateHashTable(NSNonOwnedPointerHashCallBacks, 0);
    loop->modes[name] = mode;
    [mode release];
    return mode;
}

NSArray *loop_modes_meant_locked(NSRunLoop *loop, NSString *name, bool create) {
    RussetLoopMode *named = loop_mode_locked(loop, name, create);
    if (!means_common(name)) return named ? @[ named ] : nil;

    NSMutableArray *common = [NSMutableArray array];
    for (RussetLoopMode *mode in [loop->modes allValues]) {
        if (mode->is_common) [common addObject:mode];
    }
    return common;
}

NSArray *loop_all_modes(NSRunLoop *loop) {
    LOCK_LOOPS_IN_SCOPE();
    return [loop->modes allValues];
}

bool loop_insert_locked(RussetLoopMode *mode, loop_kind kind, id item) {
    if (NSHashInsertIfAbsent(mode->members, item)) return false;

    if (!mode->items[kind]) mode->items[kind] = [NSMutableArray new];
    NSMutableArray *items = mode->items[kind];
    NSUInteger place = [items count];
    if (kind != LOOP_TIMER && kind != LOOP_INPUT) {
        NSInteger order = [(id<RussetLoopItem>)item order];
        while (place && [(id<RussetLoopItem>)items[place - 1] order] > order) place--;
    }
    [items insertObject:item atIndex:place];
    return true;
}

void russet_run_loop_add(NSRunLoop *loop, loop_kind kind, id item, NSString *name) {
    @autoreleasepool {
        if (is_member(kind)) [item willJoinLoop:loop];
        NSMutableArray *joined = kind == LOOP_SOURCE ? [NSMutableArray array] : nil;
        {
            LOCK_LOOPS_IN_SCOPE();
            if (![item isValid]) return;
            for (RussetLoopMode *mode in loop_modes_meant_locked(loop, name, true)) {
                if (loop_insert_locked(mode, kind, item) && !means_common(mode->name)) [joined addObject:mode->name];
            }
            if (kind == LOOP_TIMER) loop_timer_changed_locked(item);
        }
        for (NSString *mode in joined) [item didJoinLoop:loop mode:mode];
    }
}

void russet_run_loop_remove(NSRunLoop *loop, loop_kind kind, id item, NSString *name) {
    @autoreleasepool {
        NSMutableArray *left = kind == LOOP_SOURCE ? [NSMutableArray array] : nil;
        [[item retain] autorelease];
        {
            LOCK_LOOPS_IN_SCOPE();
            for (RussetLoopMode *mode in name ? loop_modes_meant_locked(loop, name, false) : [loop->modes allValues]) {
                if (!NSHashGet(mode->members, item)) continue;
                NSHashRemove(mode->members, item);
                [mode->items[kind] removeObjectIdenticalTo:item];
                if (!means_common(mode->name)) [left addObject:mode->name];
            }
        }
        for (NSString *mode in left) [item didLeaveLoop:loop mode:mode];
    }
}

bool loop_still_holds(RussetLoopMode *mode, id item) {
    LOCK_LOOPS_IN_SCOPE();
    return NSHashGet(mode->members, item) && [item isValid];
}

static RussetLoopMode *find_mode(NSRunLoop *loop, NSString *name) {
    LOCK_LOOPS_IN_SCOPE();
    return loop_mode_locked(loop, name, false);
}

bool russet_run_loop_contains(NSRunLoop *loop, id item, NSString *name) {
    RussetLoopMode *mode = find_mode(loop, name);
    return mode && loop_still_holds(mode, item);
}

void russet_run_loop_add_common_mode(NSRunLoop *loop, NSString *name) {
    @autoreleasepool {
        NSMutableArray *joined = [NSMutableArray array];
        {
            LOCK_LOOPS_IN_SCOPE();
            RussetLoopMode *common = loop_mode_locked(loop, NSRunLoopCommonModes, true);
            RussetLoopMode *mode = loop_mode_locked(loop, name, true);
            if (mode->is_common) return;
            mode->is_common = true;
            for (loop_kind kind = 0; kind < LOOP_KIND_COUNT; kind++) {
                for (id item in common->items[kind]) {
                    if (kind == LOOP_INPUT) {
                        loop_copy_input_locked(mode, item);
                    } else if (loop_insert_locked(mode, kind, item) && kind == LOOP_SOURCE) {
                        [joined addObject:item];
                    }
                }
            }
            loop_inputs_changed_locked(loop);
        }
        for (id source in joined) [source didJoinLoop:loop mode:name];
    }
}

NSArray *russet_run_loop_modes(NSRunLoop *loop) {
    LOCK_LOOPS_IN_SCOPE();
    NSMutableArray *names = [NSMutableArray arrayWithArray:[loop->modes allKeys]];
    [names removeObject:NSRunLoopCommonModes];
    return names;
}

BOOL remedy_run_loop_modes_cover(NSArray *names, NSString *name) {
    if ([names containsObject:name]) return YES;
    if (![names containsObject:NSRunLoopCommonModes]) return NO;
    RussetLoopMode *mode = find_mode([NSRunLoop currentRunLoop], name);
    return mode && mode->is_common;
}

static bool all_valid(NSArray *items) {
    for (id item in items) {
        if (![item isValid]) return false;
    }
    return true;
}

void loop_sweep(NSRunLoop *loop, loop_kind kind) {
    // The old lists, and with them the dropped items, go with the pool, which outlasts the lock.
    @autoreleasepool {
        LOCK_LOOPS_IN_SCOPE();
        for (RussetLoopMode *mode in [loop->modes allValues]) {
            if (all_valid(mode->items[kind])) continue;
            NSArray *old = [mode->items[kind] autorelease];
            mode->items[kind] = [NSMutableArray new];
            for (id item in old) {
                if ([item isValid]) {
                    [mode->items[kind] addObject:item];
                } else {
                    NSHashRemove(mode->members, item);
                }
            }
        }
    }
}

NSArray *loop_items(NSRunLoop *loop, RussetLoopMode *mode, loop_kind kind) {
    for (;;) {
        {
            LOCK_LOOPS_IN_SCOPE();
            NSArray *items = mode->items[kind];
            if (![items count]) return nil;
            if (is_member(kind) || all_valid(items)) return [NSArray arrayWithArray:items];
        }
        loop_sweep(loop, kind);
    }
}

bool loop_mode_is_empty(NSRunLoop *loop, RussetLoopMode *mode) {
    for (loop_kind kind = 0; kind < LOOP_OBSERVER; kind++) {
        if (loop_items(loop, mode, kind)) return false;
    }
    return true;
}

void remedy_run_loop_empty(NSRunLoop *loop) {
    if (!loop) return;
    @autoreleasepool {
        for (RussetLoopMode *mode in loop_all_modes(loop)) {
            for (id source in loop_items(loop, mode, LOOP_SOURCE))
                russet_run_loop_remove(loop, LOOP_SOURCE, source, nil);
            LOCK_LOOPS_IN_SCOPE();
            NSResetHashTable(mode->members);
            for (int kind = 0; kind < LOOP_KIND_COUNT; kind++) {
                [mode->items[kind] autorelease];
                mode->items[kind] = nil;
            }
        }
    }
}
