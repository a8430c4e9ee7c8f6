// Finding projects, and choosing among their targets.
#import "Target.h"

// The target that the request means. Fails with a list if it could mean several.
Target *choice_of_target(Request *request);

// The library of this name, without "lib" or an extension, that best suits `user`; or nil.
Target *choice_of_library(NSString *name, NSArray<Target *> *candidates, Target *user);

// The same among the projects in some checkouts, or else their folders Sources/NAME.
Target *choice_of_library_in(NSArray<NSString *> *checkouts, NSString *name, Target *user);
