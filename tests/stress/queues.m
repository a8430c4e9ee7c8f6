// test: foundation arc once
// Fresh objects and blocks that travel through dispatch queues, whose workers come and go as they please.
#include "stress.h"

#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>

static atomic_long letters_alive;

@interface Letter : NSObject
@property(nonatomic, strong) Letter *enclosure;
@property(nonatomic, weak) Letter *reply;
@property(nonatomic, readonly) long number;
@end

@implementation Letter
- (instancetype)initWithNumber:(long)number {
    _number = number;
    atomic_fetch_add_explicit(&letters_alive, 1, memory_order_relaxed);
    return self;
}

- (void)dealloc {
    _number = -1;
    atomic_fetch_sub_explicit(&letters_alive, 1, memory_order_relaxed);
}
@end

static NSUInteger count_of(id object) { return _objc_rootRetainCount(object); }

// Some letters have one owner all the way. Some are still held by the sender, and some are watched by a weak reference.
static void post(dispatch_group_t group, NSArray *queues, Letter *common, atomic_long *delivered) {
    long number = (long)random_below(1000000);
    Letter *letter = [[Letter alloc] initWithNumber:number];
    letter.enclosure = random_below(2) ? common : [[Letter alloc] initWithNumber:0];
    if (random_below(4) == 0) letter.reply = letter.enclosure;
    dispatch_queue_t first = queues[random_below(queues.count)], second = queues[random_below(queues.count)];
    dispatch_group_async(group, first, ^{
        CHECK_EQ(letter.number, number);
        Letter *enclosure = letter.enclosure;
        dispatch_group_async(group, second, ^{
            CHECK_EQ(enclosure.number, 0);
            atomic_fetch_add_explicit(delivered, 1, memory_order_relaxed);
        });
    });
    if (random_below(4) == 0) CHECK_EQ(letter.reply.number, 0);
}

TEST(every_letter_arrives_whole_and_dies_once) {
    enum { SENDERS = 4, BATCH = 500 };
    static atomic_long delivered;
    seeded_begin();
    alarm((unsigned)stress_seconds() + 100);
    Letter *common = [[Letter alloc] initWithNumber:0];
    NSUInteger count_before = count_of(common);
    NSArray *queues = @[
        dispatch_queue_create("serial", NULL), dispatch_queue_create("other serial", NULL),
        dispatch_queue_create("concurrent", DISPATCH_QUEUE_CONCURRENT), dispatch_get_global_queue(0, 0)
    ];

    size_t rounds = 0;
    for (double end = stress_clock() + stress_seconds(); rounds < 4 || stress_clock() < end; rounds++) {
        dispatch_group_t group = dispatch_group_create();
        dispatch_apply(SENDERS, dispatch_get_global_queue(0, 0), ^(size_t sender) {
            seeded_use_stream(1 + rounds * SENDERS + sender);
            for (int i = 0; i < BATCH; i++) @autoreleasepool {
                    post(group, queues, common, &delivered);
                }
        });
        dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
    }
    CHECK_EQ(delivered, rounds * SENDERS * BATCH);
    // A worker may release its block after the group has heard that it ran. A lost release ends in the alarm.
    while (letters_alive > 1 || count_of(common) > count_before) usleep(1000);
    CHECK_EQ(letters_alive, 1);
    CHECK_EQ(count_of(common), count_before);
}
