// What all of XCTest's headers need, and the way into a run.
#import <Foundation/Foundation.h>

#ifdef __cplusplus
#define XCT_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define XCT_EXPORT extern __attribute__((visibility("default")))
#endif
#define XCT_CLASS __attribute__((visibility("default")))

NS_ASSUME_NONNULL_BEGIN

XCT_EXPORT NSErrorDomain const XCTestErrorDomain;

typedef NS_ENUM(NSInteger, XCTestErrorCode) { XCTestErrorCodeTimeoutWhileWaiting, XCTestErrorCodeFailureWhileWaiting };

/// Runs every test in the program as the options say, and returns the exit status. The library has a `main` that calls
/// it. The tests run in a second copy of the program, so a `main` of your own is entered again with the same arguments.
XCT_EXPORT int XCTestMain(int argc, char *_Nullable *_Nonnull argv);

/// The same, for the tests of the bundle that the arguments name.
XCT_EXPORT int XCTestBundleMain(int argc, char *_Nullable *_Nonnull argv);

/// Called at each failure, so that a debugger can stop there.
XCT_EXPORT void _XCTFailureBreakpoint(NSString *description);

NS_ASSUME_NONNULL_END
