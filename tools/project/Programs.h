// Running the compiler and Ninja.
#import "Request.h"

// `russet cc`, with the request's Foundation.
NSArray<NSString *> *compiler_command(Request *request);

// Those of a project's flags that the compiler, or for `linking` the linker, accepts. Apple's have flags that ours
// lack, and each such flag gets a notice.
NSArray<NSString *> *compiler_accepted_flags(NSArray<NSString *> *flags, BOOL linking, Request *request);

// Brings a goal of the build folder's build.ninja up to date, and tells whether that worked.
BOOL ninja_build(NSString *goal, Request *request);

// Removes what an earlier plan made and this one does not.
void ninja_remove_leftovers(Request *request);

// Runs a program in `folder`, and tells whether it succeeded. With `output` it writes to that file, and otherwise to
// our standard error.
BOOL program_run(NSArray<NSString *> *command, NSString *folder, NSString *output);
