// --leaks: a search after each test, by the scanner of `russet leaks`, among the objects that the test made.
#import "options.h"

// Sets the environment for the processes that are started from now on.
void XCTPreloadLeakScanner(void);

// Whether that has worked in this process. If not, it complains.
BOOL XCTCanFindLeaks(void);

@interface XCTLeakFinder : NSObject <XCTRunnerObservation>
- (instancetype)initWithOptions:(XCTOptions *)options;
@end
