// What a target's files import, from a quick look at their text. It heeds no `#if` and no comment, so it finds all that
// may be imported and some that is not. Where the difference matters, clang is asked; see Needs.h.
#import "Target.h"

// Classes that <Cocoa/Cocoa.h> brings on a Mac and not here. A file that names one needs AppKit without importing it.
NSArray<NSString *> *appkit_classes(void);

@interface Imports : NSObject
@property(readonly) NSSet<NSString *> *modules;    // Each NAME of `@import NAME`.
@property(readonly) NSSet<NSString *> *frameworks; // Those, and each NAME of `<NAME/Header.h>`.
@property(readonly) NSArray<NSString *> *files;    // The sources, and the headers that they reach.

// Imports such as <Folder/Header.h> that match the name of one of the project's headers, with that header.
@property(readonly) NSDictionary<NSString *, NSString *> *guesses;

- (instancetype)initWithTarget:(Target *)target;

// The files that lead to an import which neither the project, nor the system, nor these targets seem to have.
- (NSSet<NSString *> *)filesInDoubtGiven:(NSArray<Target *> *)dependencies;
@end
