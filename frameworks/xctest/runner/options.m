#import "options.h"

#include <errno.h>
#include <getopt.h>
#include <math.h>

static const char help[] = "  --only CLASS[/METHOD]  run only these tests; may be repeated\n"
                           "  --skip CLASS[/METHOD]  leave these tests out; may be repeated\n"
                           "  --list                 print the tests' names, and run none\n"
                           "  --timeout SECONDS      fail a test that takes longer (600; 0 for no limit)\n"
                           "  --junit FILE           also write the results there, as JUnit XML\n"
                           "  --leaks                fail a test that leaks objects\n"
                           "  --ignore FILE          with --leaks, pass over the classes and functions that it lists\n"
                           "  --zombies              report the first use of a dead object\n"
                           "  --in-process           for a debugger: a crash ends the run, and nothing times out\n"
                           "  --excluded FILE        name a file in the summary as not compiled; may be repeated\n";

void XCTComplain(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    fprintf(stderr, "xctest: %s\n", XCTBytes([[NSString alloc] initWithFormat:format arguments:arguments]));
    va_end(arguments);
}

static NSTimeInterval seconds_from(const char *text) {
    char *end;
    double seconds = strtod(text, &end);
    if (end == text || *end || !isfinite(seconds) || seconds < 0)
        XCT_GIVE_UP(@"--timeout takes a number of seconds, not \"%@\"", XCTText(text));
    return seconds;
}

// A test may change folder.
static NSString *absolute(const char *path) {
    NSString *folder = [[NSFileManager defaultManager] currentDirectoryPath];
    return *path == '/' ? XCTText(path) : [NSString stringWithFormat:@"%@/%@", folder, XCTText(path)];
}

@implementation XCTOptions

- (void)take:(int)option needsBundle:(BOOL)needsBundle {
    switch (option) {
    case 'o': [_only addObject:XCTText(optarg)]; break;
    case 's': [_skipped addObject:XCTText(optarg)]; break;
    case 'e': [_excluded addObject:XCTText(optarg)]; break;
    case 'j': _junitPath = absolute(optarg); break;
    case 't': _timeout = seconds_from(optarg); break;
    case 'l': _lists = YES; break;
    case 'k': _findsLeaks = YES; break;
    case 'g': _ignorePath = absolute(optarg); break;
    case 'z': _keepsZombies = YES; break;
    case 'i': _staysInProcess = YES; break;
    case 'h':
        printf("usage: %s [OPTIONS]%s\n\n%s", program_invocation_short_name, needsBundle ? " NAME.xctest" : "", help);
        exit(XCT_PASSED);
    case 1: // not an option
        if (!needsBundle || _bundlePath) XCT_GIVE_UP(@"unexpected argument \"%@\"; see --help", XCTText(optarg));
        _bundlePath = XCTText(optarg);
        break;
    default: XCT_GIVE_UP(@"see --help for the options"); // getopt has said what is wrong
    }
}

- (instancetype)initWithArguments:(char **)arguments needsBundle:(BOOL)needsBundle {
    static const struct option known[] = {
        {"only", required_argument, NULL, 'o'},     {"skip", required_argument, NULL, 's'},
        {"excluded", required_argument, NULL, 'e'}, {"junit", required_argument, NULL, 'j'},
        {"timeout", required_argument, NULL, 't'},  {"list", no_argument, NULL, 'l'},
        {"leaks", no_argument, NULL, 'k'},          {"ignore", required_argument, NULL, 'g'},
        {"zombies", no_argument, NULL, 'z'},        {"in-process", no_argument, NULL, 'i'},
        {"help", no_argument, NULL, 'h'},           {NULL, 0, NULL, 0}};
    if (!(self = [super init])) return nil;
    _arguments = arguments;
    _only = [NSMutableArray array];
    _skipped = [NSMutableArray array];
    _excluded = [NSMutableArray array];
    _timeout = XCT_DEFAULT_ALLOWANCE;

    int count = 0;
    while (arguments[count]) count++;
    optind = 0; // starts getopt afresh, as a test may want it afterward too
    for (int option; (option = getopt_long(count, arguments, "-h", known, NULL)) != -1;)
        [self take:option needsBundle:needsBundle];
    while ((optarg = arguments[optind++])) [self take:1 needsBundle:needsBundle]; // after "--"
    optind = 0;
    if (needsBundle && !_bundlePath) XCT_GIVE_UP(@"name a bundle of tests, such as Tests.xctest; see --help");
    if (_ignorePath && access(XCTBytes(_ignorePath), R_OK) != 0)
        XCT_GIVE_UP(@"cannot read %@: %s", _ignorePath, strerror(errno));
    return self;
}

@end
