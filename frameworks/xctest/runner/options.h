// The command line of a test program.
#import "../internal.h"

enum { XCT_PASSED = 0, XCT_FAILED = 1, XCT_CANNOT_RUN = 2 };

@interface XCTOptions : NSObject
// Exits if the arguments are wrong, or ask for help.
- (instancetype)initWithArguments:(char **)arguments needsBundle:(BOOL)needsBundle;
@property(readonly) char **arguments;
@property(readonly) NSString *bundlePath, *junitPath, *ignorePath;
@property(readonly) NSMutableArray<NSString *> *only, *skipped, *excluded;
@property(readonly) NSTimeInterval timeout; // 0 for none
@property(readonly) BOOL lists, findsLeaks, keepsZombies, staysInProcess;
@end

// Writes "xctest: MESSAGE" on standard error.
void XCTComplain(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);

#define XCT_GIVE_UP(...) (XCTComplain(__VA_ARGS__), exit(XCT_CANNOT_RUN))
