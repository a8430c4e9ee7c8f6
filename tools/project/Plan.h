// Writes build.ninja, and the small files that it needs. Its goal "all" builds the products. Its goal "trials" only
// parses the sources that may import something absent, and keeps what the compiler said; see Needs.h.
#import "Graph.h"

@interface Plan : NSObject

// The files that the goal "trials" writes, by the path of their source.
@property(readonly) NSDictionary<NSString *, NSString *> *trials;

// The program that runs a bundle of tests.
@property(readonly) NSString *runner;

- (instancetype)initWithGraph:(Graph *)graph;
@end
