// Objects that Foundation and libdispatch know of. The argument says how; with none, nothing leaks.
#import <Foundation/Foundation.h>

@interface Holder : NSObject
@property id held;
@property int level;
@end

@implementation Holder
- (void)hear:(id)what {
    (void)what;
}
@end

static id lasting;

// Through an array, whose storage does not say that it owns what it holds.
static Holder *make_cycle(void) {
    Holder *holder = [Holder new];
    holder.held = [NSMutableArray arrayWithObject:holder];
    return holder;
}

static dispatch_source_t make_timer(dispatch_block_t handler) {
    dispatch_source_t source =
        dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, dispatch_get_global_queue(0, 0));
    dispatch_source_set_timer(source, dispatch_time(DISPATCH_TIME_NOW, 3600 * NSEC_PER_SEC), NSEC_PER_SEC, 0);
    dispatch_source_set_event_handler(source, handler);
    dispatch_resume(source);
    return source;
}

static void in_tables(void) {
    NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
    [center addObserver:make_cycle() selector:@selector(hear:) name:@"A" object:make_cycle()];
    Holder *subject = [Holder new];
    [subject addObserver:make_cycle() forKeyPath:@"level" options:0 context:NULL];
    [make_cycle() addObserver:subject forKeyPath:@"level" options:0 context:NULL];
    NSHashTable *weak = [NSHashTable weakObjectsHashTable];
    [weak addObject:make_cycle()];
    lasting = @[ subject, weak ];
}

static void through_others(void) {
    Holder *ticking = [Holder new], *timed = [Holder new], *listed = [Holder new], *busy = [Holder new];
    ticking.held = make_timer(^{ [ticking hear:nil]; });
    timed.held = [NSTimer timerWithTimeInterval:1 target:timed selector:@selector(hear:) userInfo:nil repeats:YES];
    const void *value = (__bridge void *)listed;
    listed.held = CFBridgingRelease(CFArrayCreate(NULL, &value, 1, &kCFTypeArrayCallBacks));
    busy.held = [[NSInvocationOperation alloc] initWithTarget:busy selector:@selector(hear:) object:nil];
}

// Each of these has an owner that is out of the program's sight.
static void correctly(void) {
    Holder *holder = [Holder new];
    [[NSNotificationCenter defaultCenter]
        addObserverForName:@"A"
                    object:nil
                     queue:nil
                usingBlock:^(NSNotification *notification) { [holder hear:notification]; }];
    [NSTimer scheduledTimerWithTimeInterval:3600
                                     target:[Holder new]
                                   selector:@selector(hear:)
                                   userInfo:nil
                                    repeats:YES];
    __block dispatch_source_t source = make_timer(^{ dispatch_source_cancel(source); });
    Holder *later = [Holder new], *kept = lasting = [Holder new];
    dispatch_after(dispatch_time(DISPATCH_TIME_NOW, 3600 * NSEC_PER_SEC), dispatch_get_main_queue(),
                   ^{ [later hear:nil]; });
    kept.held = make_timer(^{ [kept hear:nil]; });
}

int main(int argc, char **argv) {
    @autoreleasepool {
        (argc < 2 ? correctly : strcmp(argv[1], "tables") == 0 ? in_tables : through_others)();
    }
    usleep(20000); // so that the timers are likely to be armed, which is the harder case
}
