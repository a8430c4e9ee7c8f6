// test: foundation arc -rdynamic
// Small things that libraries take for granted.
#include "objects.h"

#pragma clang diagnostic ignored "-Wunused-parameter"

TEST(a_block_gets_each_objects_own_index) {
    NSArray *letters = @[ @"a", @"b", @"a", @"c" ];
    NSIndexSet *later = [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(1, 2)];
    for (id list in @[ letters, [NSOrderedSet orderedSetWithArray:letters] ]) {
        for (NSNumber *number in @[ @0, @(NSEnumerationReverse), @(NSEnumerationConcurrent) ]) {
            NSEnumerationOptions options = number.unsignedIntegerValue;
            BOOL (^is_b)(id, NSUInteger, BOOL *) = ^(id letter, NSUInteger index, BOOL *stop) {
                CHECK([list objectAtIndex:index] == letter);
                return [letter isEqual:@"b"];
            };
            NSIndexSet *one = [NSIndexSet indexSetWithIndex:1];
            CHECK_EQ([list indexOfObjectWithOptions:options passingTest:is_b], 1);
            CHECK_EQ([list indexOfObjectAtIndexes:later options:options passingTest:is_b], 1);
            CHECK_OBJECT([list indexesOfObjectsWithOptions:options passingTest:is_b], one);
            CHECK_OBJECT([list indexesOfObjectsAtIndexes:later options:options passingTest:is_b], one);
            [list enumerateObjectsAtIndexes:later options:options usingBlock:(id)is_b];
        }
    }
    CHECK_EQ([letters
                 indexOfObjectWithOptions:NSEnumerationReverse
                              passingTest:^(id letter, NSUInteger i, BOOL *stop) { return [letter isEqual:@"a"]; }],
             2);
    CHECK_RAISES(NSRangeException, [@[ @1 ] enumerateObjectsAtIndexes:later
                                                              options:0
                                                           usingBlock:^(id o, NSUInteger i, BOOL *stop){}]);
}

TEST(errors_are_values) {
    NSError *error = [NSError errorWithDomain:@"Oven" code:3 userInfo:@{@"dish" : @"pie"}];
    NSSet *errors = [NSSet setWithObjects:error, [NSError errorWithDomain:@"Oven" code:3 userInfo:@{@"dish" : @"pie"}],
                                          [NSError errorWithDomain:@"Oven" code:4 userInfo:error.userInfo],
                                          [NSError errorWithDomain:@"Hob" code:3 userInfo:error.userInfo],
                                          [NSError errorWithDomain:@"Oven" code:3 userInfo:nil],
                                          [NSError errorWithDomain:@"Oven" code:3 userInfo:@{}], nil];
    CHECK_EQ(errors.count, 4);
}

TEST(an_observers_exception_reaches_the_poster) {
    NSNotificationCenter *center = [NSNotificationCenter new];
    __weak id weak_token;
    @autoreleasepool {
        id token = [center addObserverForName:nil
                                       object:nil
                                        queue:nil
                                   usingBlock:^(NSNotification *note) { [NSException raise:@"Deaf" format:@"no"]; }];
        weak_token = token;
        CHECK_RAISES(@"Deaf", [center postNotificationName:@"Bell" object:nil]);
        [center removeObserver:token];
        [center postNotificationName:@"Bell" object:nil];
    }
    CHECK(weak_token == nil);
}

TEST(a_timers_exception_reaches_whoever_fired_it) {
    NSTimer *timer = [NSTimer timerWithTimeInterval:9
                                            repeats:NO
                                              block:^(NSTimer *t) { [NSException raise:@"Late" format:@"no"]; }];
    CHECK_RAISES(@"Late", [timer fire]);
    CHECK(!timer.isValid);
}

TEST(a_run_with_no_limit_returns_when_a_timer_fires) {
    __block BOOL fired = NO;
    [NSTimer scheduledTimerWithTimeInterval:0.001 repeats:YES block:^(NSTimer *timer) { fired = YES; }];
    alarm(60);
    while (!fired) CHECK([NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture]);
}

// As on a Mac, Foundation.h leaves a program free to declare the runtime's private functions in its own way.
void objc_storeStrong(void *location, void *object);

__attribute__((noinline)) void check_call_stacks_here(void) {
    CHECK_CONTAINS([NSThread.callStackSymbols[0] UTF8String], " check_call_stacks_here + ");
    @try {
        [[NSException exceptionWithName:@"Name" reason:@"the reason" userInfo:nil] raise];
    } @catch (NSException *exception) {
        CHECK_OBJECT(exception.description, @"the reason");
        CHECK_CONTAINS(exception.callStackSymbols.description.UTF8String, " check_call_stacks_here + ");
    }
}

TEST(a_call_stack_holds_its_caller) { check_call_stacks_here(); }

TEST(a_four_character_code_is_written_in_quotes) {
    CHECK_OBJECT(NSFileTypeForHFSTypeCode(0x54455854), @"'TEXT'");
    CHECK_EQ(NSHFSTypeCodeFromFileType(@"'TEXT'"), 0x54455854);
    CHECK_EQ(NSHFSTypeCodeFromFileType(@"TEXT"), 0);
}

TEST(a_plain_object_cannot_be_compared) { CHECK(![[NSObject new] respondsToSelector:@selector(compare:)]); }

TEST(the_temporary_folder_ends_in_one_slash) {
    CHECK([NSTemporaryDirectory() hasSuffix:@"/"] && ![NSTemporaryDirectory() hasSuffix:@"//"]);
}

TEST_WITH_ENV(dates_need_no_tagged_pointers, "OBJC_DISABLE_TAGGED_POINTERS=YES") {
    CHECK([NSDate dateWithTimeIntervalSinceReferenceDate:1e-300].timeIntervalSinceReferenceDate == 1e-300);
}

// The files were written on Base 1.28, by release 1.0.
TEST(archives_of_an_earlier_release_open) {
    NSString *folder = [@(getenv("RUSSET_TEST_SOURCE")) stringByAppendingString:@"/tests/foundation/released/"];
    NSData * (^file)(NSString *) =
        ^(NSString *name) { return [NSData dataWithContentsOfFile:[folder stringByAppendingString:name]]; };
    NSDictionary *list = [NSPropertyListSerialization propertyListWithData:file(@"binary.plist")
                                                                   options:0
                                                                    format:NULL
                                                                     error:NULL];
    CHECK_EQ(list.count, 4);
    CHECK_OBJECT(list[@"name"], @"Zoë 小明");
    CHECK_OBJECT(list[@"numbers"], @[ @1, @-7, @2.5, @YES, @123456789012345 ]);
    CHECK([list[@"when"] timeIntervalSince1970] == 1700000000);
    CHECK_OBJECT([list[@"bytes"] base64EncodedStringWithOptions:0], @"AAEC");
    NSArray *archived =
        @[ list, [NSSet setWithArray:@[ @"b", @"a" ]], [NSURL URLWithString:@"file:///a/b"], [NSNull null] ];
    CHECK_OBJECT([NSKeyedUnarchiver unarchiveObjectWithData:file(@"keyed.archive")], archived);
    CHECK_OBJECT([NSUnarchiver unarchiveObjectWithData:file(@"plain.archive")], archived);
}
