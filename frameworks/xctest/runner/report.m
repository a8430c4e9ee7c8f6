#import "report.h"

#include <errno.h>

// Flushed at once, so that it keeps its place among what tests write to standard error, and survives a crash.
void XCTPrint(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    puts(XCTBytes([[NSString alloc] initWithFormat:format arguments:arguments]));
    fflush(stdout);
    va_end(arguments);
}

@implementation XCTResult

- (void)visit:(void(NS_NOESCAPE ^)(XCTResult *))block {
    block(self);
    for (XCTResult *child in _children) [child visit:block];
}

- (struct totals)totals {
    __block struct totals totals = {0};
    [self visit:^(XCTResult *result) {
        totals.tests += result.identifier != nil;
        totals.skipped += result.skip && result.failures.count == 0;
        totals.seconds += result.identifier ? result.duration : 0;
        totals.failures += result.failures.count;
        for (XCTEvent *failure in result.failures) totals.unexpected += failure.kind == XCTEventThrew;
    }];
    return totals;
}

@end

static NSString *time_of_day(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char text[32];
    strftime(text, sizeof text, "%F %T", localtime_r(&now.tv_sec, &(struct tm){0}));
    return [NSString stringWithFormat:@"%s.%03ld", text, now.tv_nsec / 1000000];
}

static NSString *counted(NSUInteger count, const char *noun) {
    return [NSString stringWithFormat:@"%lu %s%s", (unsigned long)count, noun, count == 1 ? "" : "s"];
}

static void print_end(XCTResult *result) {
    struct totals totals = result.totals;
    const char *verdict = totals.failures ? "failed" : result.skip ? "skipped" : "passed";
    if (result.identifier) return XCTPrint(@"Test Case '%@' %s (%.3f seconds).", result.name, verdict, result.duration);

    NSString *skipped =
        totals.skipped ? [counted(totals.skipped, "test") stringByAppendingString:@" skipped and "] : @"";
    XCTPrint(@"Test Suite '%@' %s at %@.\n\t Executed %@, with %@%@ (%lu unexpected) in %.3f (%.3f) seconds",
             result.name, verdict, time_of_day(), counted(totals.tests, "test"), skipped,
             counted(totals.failures, "failure"), (unsigned long)totals.unexpected, totals.seconds, result.duration);
}

static void print_event(XCTEvent *event, XCTResult *result) {
    switch (event.kind) {
    case XCTEventSuiteStarted: XCTPrint(@"Test Suite '%@' started at %@", result.name, time_of_day()); break;
    case XCTEventCaseStarted: XCTPrint(@"Test Case '%@' started.", result.name); break;
    case XCTEventFailed:
    case XCTEventThrew:
    case XCTEventSkipped:
        XCTPrint(@"%@:%ld: %s%@ : %@", event.detail, (long)event.line,
                 event.kind == XCTEventSkipped ? "" : "error: ", result.name, event.text);
        break;
    case XCTEventFinished: print_end(result); break;
    case XCTEventObstructed: break;
    }
}

@implementation XCTReport {
    XCTOptions *_options;
}

// Errors of writing count, so that a full disk does not pass for a run with no tests.
- (BOOL)writeJUnit:(NSString *)text {
    FILE *file = fopen(XCTBytes(_options.junitPath), "we");
    BOOL written = file && fputs(XCTBytes(text), file) >= 0;
    if (file && fclose(file) == 0 && written) return YES;
    XCTComplain(@"cannot write %@: %s", _options.junitPath, strerror(errno));
    return NO;
}

- (instancetype)initWithJournal:(XCTJournal *)journal options:(XCTOptions *)options {
    if (!(self = [super init])) return nil;
    _journal = journal;
    _options = options;
    _open = [NSMutableArray array];
    return self;
}

// Returns the result that the event is about.
- (XCTResult *)apply:(XCTEvent *)event {
    XCTResult *result = _open.lastObject ?: _root;
    switch (event.kind) {
    case XCTEventSuiteStarted:
    case XCTEventCaseStarted: {
        XCTResult *started = [XCTResult new];
        started.name = event.text;
        started.identifier = event.kind == XCTEventCaseStarted ? event.detail : nil;
        started.children = [NSMutableArray array];
        started.failures = [NSMutableArray array];
        started.started = event.time;
        [result.children addObject:started];
        [_open addObject:started];
        if (!_root) _root = started;
        return started;
    }
    case XCTEventFailed:
    case XCTEventThrew: [result.failures addObject:event]; break;
    case XCTEventSkipped: result.skip = event; break;
    case XCTEventObstructed: result.obstacle = event.text; break;
    case XCTEventFinished:
        result.duration = event.time - result.started;
        [_open removeLastObject];
        break;
    }
    return result;
}

- (BOOL)catchUp {
    BOOL caseStarted = NO;
    for (XCTEvent *event in [_journal readNewEvents]) {
        [self apply:event];
        caseStarted |= event.kind == XCTEventCaseStarted;
    }
    return caseStarted;
}

- (void)add:(XCTEvent *)event {
    @synchronized(self) {
        [_journal append:event];
        print_event(event, [self apply:event]);
    }
}

- (void)add:(XCTEventKind)kind text:(NSString *)text {
    [self add:kind text:text at:nil];
}

- (void)add:(XCTEventKind)kind text:(NSString *)text at:(XCTSourceCodeLocation *)location {
    [self add:[XCTEvent event:kind text:text detail:location.path ?: UNKNOWN_FILE line:location.lineNumber]];
}

- (void)prepare {
    if (_options.junitPath && ![self writeJUnit:@""]) exit(XCT_CANNOT_RUN);
}

- (int)conclude {
    struct totals totals = _root ? _root.totals : (struct totals){0};
    NSArray *excluded = _options.excluded;
    if (excluded.count)
        XCTPrint(@"Excluded %@: %@", counted(excluded.count, "file"), [excluded componentsJoinedByString:@", "]);
    if (totals.tests == 0) XCTComplain(@"no test ran");
    if (_options.junitPath && ![self writeJUnit:XCTJUnitText(_root)]) return XCT_CANNOT_RUN;
    return totals.tests && !totals.failures ? XCT_PASSED : XCT_FAILED;
}

@end
