// test: foundation once
// What programs and archives of release 1.0 rely on, beyond Apple's Foundation.
#include "objects.h"

#import <GNUstepBase/GSLock.h>

TEST(lazy_locks_lock) {
    static NSLock *lock;
    NSLock *made = GS_INITIALIZED_LOCK(lock, GSLazyLock);
    CHECK([made isKindOfClass:GSLazyLock.class] && [GSLazyLock newLockAt:&lock] == made);
    CHECK([made tryLock] && ![made tryLock]);
    CHECK([gnustep_global_lock tryLock] && [gnustep_global_lock tryLock]);
}

TEST(a_published_progress_reaches_subscribers) {
    @autoreleasepool {
        NSProgress *early = [NSProgress discreteProgressWithTotalUnitCount:1],
                   *late = [NSProgress discreteProgressWithTotalUnitCount:1];
        early.fileURL = late.fileURL = [NSURL fileURLWithPath:@"/downloads/film"];
        NSMutableArray *seen = [NSMutableArray array];
        [early publish];
        id subscriber = [NSProgress addSubscriberForFileURL:[NSURL fileURLWithPath:@"/downloads"]
                                      withPublishingHandler:^(NSProgress *progress) { [seen addObject:progress]; }];
        [late publish];
        [NSProgress removeSubscriber:subscriber];
        [late unpublish];
        [late publish];
        CHECK_EVENTUALLY(seen.count >= 2);
        CHECK_OBJECT(seen, @[ early, late ]);
        CHECK(early.old && !late.old);
    }
}

TEST(an_archived_object_with_no_coding_methods_opens) {
    @autoreleasepool {
        NSString *stem =
            [@(getenv("RUSSET_TEST_SOURCE")) stringByAppendingString:@"/tests/foundation/released/bare-object"];
        NSArray *keyed = [NSKeyedUnarchiver unarchiveObjectWithFile:[stem stringByAppendingString:@".keyed"]];
        NSArray *plain = [NSUnarchiver unarchiveObjectWithFile:[stem stringByAppendingString:@".plain"]];
        CHECK([keyed[0] class] == NSObject.class && [plain[0] class] == NSObject.class);
        CHECK([keyed[1] isEqual:@"after"] && [plain[1] isEqual:@"after"]);
    }
}
