// The observer that turns a run into the events of a report.
#import "report.h"

@interface XCTReporter : NSObject <XCTRunnerObservation>
- (instancetype)initWithReport:(XCTReport *)report options:(XCTOptions *)options;
@end
