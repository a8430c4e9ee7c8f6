// What a target's files import, from a quick look at their text. It heeds no `#if` and no comment, so it finds all that
// may be imported and some that is not. Where the difference matters, clang is asked; see Needs.h.
#import "Target.h"

// Cocoa.h and QuartzCore.h are here without their UI classes, and a phone's XCTest brings UIKit. So a file can need
// those and import nothing absent. If `name` starts with a common one, this gives its framework.
const char *interface_framework_of(const char *name);

@interface Imports : NSObject
@property(readonly) NSSet<NSString *> *modules;    // Each NAME of `@import NAME`.
@property(readonly) NSSet<NSString *> *frameworks; // Those, and each NAME of `<NAME/Header.h>`.
@property(readonly) NSArray<NSString *> *files;    // The sources, and the headers that they reach.

// The libraries that imports which were not found may mean: NAME for <NAME/Header.h>, "NAME.h" or `@import NAME`.
@property(readonly) NSArray<NSString *> *wantedNames;

// Imports such as <Folder/Header.h> that match the name of one of the project's headers, with that header.
@property(readonly) NSDictionary<NSString *, NSString *> *guesses;

- (instancetype)initWithTarget:(Target *)target;

// The files that lead to an import which neither the project, nor the system, nor these targets seem to have.
- (NSSet<NSString *> *)filesInDoubtGiven:(NSArray<Target *> *)dependencies;
@end
