// Running the tests in another process, and in a new one after each that dies.
#import "report.h"

// The variable in which a test process finds the descriptor of its journal.
#define JOURNAL_VARIABLE "XCTEST_JOURNAL"

// Returns the exit status.
int XCTSupervise(XCTOptions *options);

// Becomes the one test process. That takes an exec, because the runtime reads its variables as it starts.
_Noreturn void XCTRunUnsupervised(XCTOptions *options);
