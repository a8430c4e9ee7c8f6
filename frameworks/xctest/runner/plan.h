// Which tests to run.
#import "report.h"

// The bundle that the options name, loaded, or else the program's own. Nil, after a complaint, if it cannot be loaded.
NSBundle *XCTLoadTests(XCTOptions *options);

// The outermost suite, with the tests that the options choose. Nil, after a complaint, if --only names no test.
XCTestSuite *XCTChooseTests(NSBundle *bundle, XCTOptions *options);

// Takes out what earlier processes have run. A suite that one left open stays, even if it is now empty.
void XCTDropFinishedTests(XCTestSuite *root, XCTReport *report);

// "Class/method".
NSString *XCTIdentifierOf(XCTest *test);

void XCTListTests(XCTest *test);
