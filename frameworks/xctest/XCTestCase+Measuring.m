// Timing a block, and naming the steps of a test.
#import "internal.h"

#include <math.h>

XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime = @"com.apple.XCTPerformanceMetric_WallClockTime";

@implementation XCTMeasureOptions

+ (XCTMeasureOptions *)defaultOptions {
    return [self new];
}

- (instancetype)init {
    if ((self = [super init])) _iterationCount = 5;
    return self;
}

@end

// Of one call of the measured block. A time is 0 until it is taken.
@interface XCTStopwatch : NSObject
@property NSTimeInterval started, stopped;
@end

@implementation XCTStopwatch
@end

static NSTimeInterval time_once(XCTestCase *test, BOOL startsItself, void(NS_NOESCAPE ^ block)(void)) {
    if (test.xct_stopwatch) XCTRefuse(@"a measured block cannot measure another.");
    XCTStopwatch *stopwatch = test.xct_stopwatch = [XCTStopwatch new];
    @try {
        @autoreleasepool {
            if (!startsItself) [test startMeasuring];
            block();
            if (!stopwatch.started) XCTRefuse(@"the measured block did not call -startMeasuring.");
            if (!stopwatch.stopped) [test stopMeasuring];
        }
    } @finally {
        test.xct_stopwatch = nil;
    }
    return stopwatch.stopped - stopwatch.started;
}

static void measure(XCTestCase *test, NSUInteger count, BOOL startsItself, void(NS_NOESCAPE ^ block)(void)) {
    if (count == 0) XCTRefuse(@"the iteration count must be greater than 0.");
    NSMutableArray *values = [NSMutableArray array];
    double sum = 0, squares = 0;
    for (NSUInteger i = 0; i < count; i++) {
        double seconds = time_once(test, startsItself, block);
        sum += seconds;
        squares += seconds * seconds;
        [values addObject:[NSString stringWithFormat:@"%f", seconds]];
    }
    double mean = sum / (double)count, deviation = sqrt(fmax(squares / (double)count - mean * mean, 0));
    [XCTestObservationCenter print:[NSString stringWithFormat:@"Test Case '%@' measured [Time, seconds] average: %.3f, "
                                                              @"relative standard deviation: %.3f%%, values: [%@]",
                                                              test.name, mean, mean > 0 ? 100 * deviation / mean : 0,
                                                              [values componentsJoinedByString:@", "]]];
}

@implementation XCTestCase (Performance)

+ (NSArray *)defaultPerformanceMetrics {
    return @[ XCTPerformanceMetric_WallClockTime ];
}

+ (XCTMeasureOptions *)defaultMeasureOptions {
    return XCTMeasureOptions.defaultOptions;
}

- (void)measureBlock:(void(NS_NOESCAPE ^)(void))block {
    [self measureMetrics:[[self class] defaultPerformanceMetrics] automaticallyStartMeasuring:YES forBlock:block];
}

- (void)measureMetrics:(NSArray *)metrics
    automaticallyStartMeasuring:(BOOL)automatically
                       forBlock:(void(NS_NOESCAPE ^)(void))block {
    if (![metrics isEqual:@[ XCTPerformanceMetric_WallClockTime ]])
        XCTRefuse(@"the only metric is XCTPerformanceMetric_WallClockTime.");
    measure(self, 10, !automatically, block);
}

- (void)measureWithOptions:(XCTMeasureOptions *)options block:(void(NS_NOESCAPE ^)(void))block {
    BOOL startsItself = (options.invocationOptions & XCTMeasurementInvocationManuallyStart) != 0;
    time_once(self, startsItself, block); // to warm the caches
    measure(self, options.iterationCount, startsItself, block);
}

- (void)startMeasuring {
    XCTStopwatch *stopwatch = self.xct_stopwatch;
    if (!stopwatch || stopwatch.started) XCTRefuse(@"-startMeasuring can be called only once, in a measured block.");
    stopwatch.started = XCTNow();
}

- (void)stopMeasuring {
    NSTimeInterval now = XCTNow();
    XCTStopwatch *stopwatch = self.xct_stopwatch;
    if (!stopwatch.started || stopwatch.stopped) XCTRefuse(@"-stopMeasuring can be called only once, while measuring.");
    stopwatch.stopped = now;
}

@end

@interface XCTNamedActivity : NSObject <XCTActivity>
@property(copy) NSString *name;
@end

@implementation XCTNamedActivity
@end

@implementation XCTContext

+ (void)runActivityNamed:(NSString *)name block:(void(NS_NOESCAPE ^)(id<XCTActivity>))block {
    XCTNamedActivity *activity = [XCTNamedActivity new];
    activity.name = name;
    NSTimeInterval elapsed = fabs(XCTestCase.xct_current.testRun.startDate.timeIntervalSinceNow);
    [XCTestObservationCenter print:[NSString stringWithFormat:@"    t = %8.2fs %@", elapsed, name]];
    block(activity);
}

@end
