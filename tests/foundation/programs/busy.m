// A correct program that uses much of the Foundation, on queues and threads, for the checkers to find nothing in.
#import <Foundation/Foundation.h>

@interface Meter : NSObject
@property double level;
@end

@implementation Meter
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    (void)path, (void)object, (void)context;
    self.level += [change[NSKeyValueChangeNewKey] doubleValue];
}
@end

static NSUInteger work(NSUInteger n) {
    NSDictionary *record = @{@"name" : [NSString stringWithFormat:@"récord %lu", n], @"sizes" : @[ @(n), @2.5 ]};
    NSData *json = [NSJSONSerialization dataWithJSONObject:record options:0 error:NULL];
    NSData *list = [NSPropertyListSerialization dataWithPropertyList:[NSJSONSerialization JSONObjectWithData:json
                                                                                                     options:0
                                                                                                       error:NULL]
                                                              format:NSPropertyListXMLFormat_v1_0
                                                             options:0
                                                               error:NULL];
    id copy = [NSPropertyListSerialization propertyListWithData:list options:0 format:NULL error:NULL];
    copy = [NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:copy]];

    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.dateFormat = @"yyyy";
    NSString *year = [formatter stringFromDate:[NSDate dateWithTimeIntervalSince1970:1e9]];
    NSRegularExpression *digits = [NSRegularExpression regularExpressionWithPattern:@"[0-9]+" options:0 error:NULL];
    NSUInteger matches = [digits numberOfMatchesInString:year options:0 range:NSMakeRange(0, year.length)];

    Meter *source = [Meter new], *sum = [Meter new];
    [source addObserver:sum forKeyPath:@"level" options:NSKeyValueObservingOptionNew context:NULL];
    [source setValue:@1 forKey:@"level"];
    [source removeObserver:sum forKeyPath:@"level"];
    @try {
        [@[] objectAtIndex:n];
    } @catch (NSException *exception) {
        return [copy isEqual:record] && matches == 1 && sum.level == 1 && [NSURL URLWithString:@"a://b/c"].host;
    }
    return 0;
}

int main(void) {
    __block NSUInteger total = 0;
    @autoreleasepool {
        void (^job)(size_t) = ^(size_t n) {
            NSUInteger result = work(n);
            dispatch_async(dispatch_get_main_queue(), ^{ total += result; });
        };
        dispatch_apply(3, dispatch_queue_create("jobs", DISPATCH_QUEUE_CONCURRENT), job);
        dispatch_after(dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_MSEC), dispatch_queue_create("later", NULL),
                       ^{ job(3); });
        [[NSOperationQueue new] addOperationWithBlock:^{ job(4); }];
        [NSThread detachNewThreadWithBlock:^{
            @autoreleasepool {
                job(5);
            }
        }];
        [NSTimer scheduledTimerWithTimeInterval:0.001 repeats:NO block:^(NSTimer *timer) { job(6 + !timer); }];
        id token = [NSNotificationCenter.defaultCenter addObserverForName:@"Go"
                                                                   object:nil
                                                                    queue:nil
                                                               usingBlock:^(NSNotification *note) { job(7 + !note); }];
        [NSNotificationCenter.defaultCenter postNotificationName:@"Go" object:nil];
        [NSNotificationCenter.defaultCenter removeObserver:token];
        alarm(300);
        while (total < 8) [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.01]];
        NSLog(@"%lu jobs", total);
    }
}
