// How a target's imports are found: header maps, search paths and modules.
//
// A library's headers are read as text, from where they lie, unless something says `@import` of it. Only then does it
// get a module map. Text is what every way of importing agrees on, and keeps the checkout's paths in messages.
#import "Target.h"

// Writes the target's maps, and gives the flags that lead to them. `modules` are the names that any target imports.
NSArray<NSString *> *header_search_flags(Target *target, NSSet<NSString *> *modules);

// The module that a source file is part of, or nil. Its own headers are text to it.
NSString *header_search_module_of(Source *source, Target *target);

// What a library gives to its users: the checkout's headers and a module map, by their paths among the products.
NSDictionary<NSString *, NSString *> *header_search_published_files(Target *target, NSSet<NSString *> *modules);
