#import "Graph.h"

#import "Choice.h"
#import "Files.h"
#import "Imports.h"

static BOOL matches_any(NSArray<NSString *> *patterns, NSString *path) {
    for (NSString *pattern in patterns) {
        if (path_matches(pattern, path) || path_matches([@"*/" stringByAppendingString:pattern], path)) return YES;
    }
    return NO;
}

// An exclusion is a path, the end of one, a folder or a pattern.
static BOOL is_excluded_by(NSString *exclusion, NSString *path) {
    return path_within(path_absolute(exclusion), path) || [path hasSuffix:[@"/" stringByAppendingString:exclusion]] ||
           matches_any(@[ exclusion ], path);
}

// Makes a target that builds this library a dependency, if there is one. Its own checkout is searched only if
// `eagerly`, since that reads every project in it.
static BOOL depend_on(NSString *name, Target *target, BOOL eagerly) {
    Request *request = target.request;
    Target *library = choice_of_library(name, target.dependencies.array, target)
                          ?: choice_of_library_in(request.checkouts, name, target)
                          ?: choice_of_library(name, target.neighbours, target);
    if (!library && eagerly) library = choice_of_library_in(@[ request.paths[0], target.root ], name, target);
    if (library) [target.dependencies addObject:library];
    return library != nil;
}

static BOOL is_ours(NSString *framework) {
    return file_is_folder(path_installed(text(@"lib/russet/gnustep/include/%@", framework))) ||
           [framework isEqual:@"Cocoa"];
}

static NSArray<NSString *> *flags_for_library(NSString *name, Target *target) {
    if (depend_on(name, target, [name hasPrefix:@"Pods"] || [target.imports.frameworks containsObject:name]))
        return @[];
    // A Mac's names for system libraries may end in a version, as libz.1.2.5.tbd does.
    name = [name componentsSeparatedByString:@"."][0];
    return [name isEqual:@"icucore"] ? @[ @"-licui18n", @"-licuuc" ] : @[ [@"-l" stringByAppendingString:name] ];
}

// Turns what a target links into dependencies, and what is left into flags.
static void resolve_links(Target *target) {
    NSMutableArray<NSString *> *flags = [NSMutableArray new];
    BOOL lacksPods = NO;
    for (NSString *file in target.linkedFiles) {
        NSString *extension = path_extension(file), *name = path_stem(file);
        if (![extension hasSuffix:@"framework"] && [name hasPrefix:@"lib"]) name = [name substringFromIndex:3];
        if ([extension isEqual:@"tbd"] || [extension isEqual:@"dylib"]) {
            [flags addObjectsFromArray:flags_for_library(name, target)];
        } else if (!is_ours(name) && !depend_on(name, target, YES)) {
            lacksPods |= [name hasPrefix:@"Pods"];
            notice(@"%@ links %@, which no project here builds; --with CHECKOUT supplies it%@", target.name, file,
                   file_absence_hint(path_join(target.root, text(@"Carthage/Checkouts/%@", name))));
        }
    }
    NSEnumerator<NSString *> *words = [target.settings words:@"OTHER_LDFLAGS"].objectEnumerator;
    for (NSString *word; (word = words.nextObject);) {
        if ([word isEqual:@"-framework"] || [word isEqual:@"-weak_framework"]) {
            NSString *name = words.nextObject;
            if (name && !is_ours(name)) depend_on(name, target, [target.imports.frameworks containsObject:name]);
        } else if ([word hasPrefix:@"-l"] || [word hasPrefix:@"-weak-l"]) {
            NSString *name = [word substringFromIndex:[word hasPrefix:@"-l"] ? 2 : strlen("-weak-l")];
            [flags addObjectsFromArray:flags_for_library(name.length ? name : words.nextObject ?: @"", target)];
        } else {
            [flags addObject:word];
        }
    }
    // What it imports is a dependency too, if --with has it. Pods that are not installed tend to include the checkout's
    // own library, so then that is searched as well.
    NSMutableArray<NSString *> *checkouts = target.request.checkouts.mutableCopy;
    if (lacksPods) [checkouts addObject:target.request.paths[0]];
    NSMutableOrderedSet<NSString *> *names = [NSMutableOrderedSet orderedSetWithArray:target.imports.wantedNames];
    [names addObjectsFromArray:[target.imports.frameworks.allObjects sortedArrayUsingSelector:@selector(compare:)]];
    for (NSString *name in checkouts.count ? names.array : @[]) {
        if (is_ours(name) || [name isEqual:target.productName] ||
            choice_of_library(name, target.dependencies.array, target))
            continue;
        Target *library = choice_of_library_in(checkouts, name, target);
        if (library) [target.dependencies addObject:library];
    }
    target.linkFlags = flags;
}

@implementation Graph {
    NSMutableArray<Target *> *_targets, *_visiting;
    NSMutableOrderedSet<NSString *> *_excludedFiles;
    NSMutableSet<NSString *> *_usedExclusions;
}

- (void)removeExcludedSourcesOf:(Target *)target {
    NSArray *unwanted = [target.settings words:@"EXCLUDED_SOURCE_FILE_NAMES"];
    NSArray *wanted = [target.settings words:@"INCLUDED_SOURCE_FILE_NAMES"];
    NSMutableArray<Source *> *kept = [NSMutableArray new];
    NSMutableSet<NSString *> *seen = [NSMutableSet new]; // Merges leave files listed twice.
    for (Source *source in target.sources) @autoreleasepool {
            if ([seen containsObject:source.path] ||
                (matches_any(unwanted, source.path) && !matches_any(wanted, source.path)))
                continue;
            [seen addObject:source.path];
            for (NSString *exclusion in target.request.exclusions) {
                if (!is_excluded_by(exclusion, source.path)) continue;
                [_usedExclusions addObject:exclusion];
                [_excludedFiles addObject:source.path];
            }
            if (![_excludedFiles containsObject:source.path]) [kept addObject:source];
        }
    [target.sources setArray:kept];
}

- (void)visit:(Target *)target {
    if (target.allDependencies) return;
    NSUInteger first = [_visiting indexOfObjectIdenticalTo:target];
    if (first != NSNotFound) {
        NSMutableString *chain = [NSMutableString new];
        for (NSUInteger i = first; i < _visiting.count; i++) [chain appendFormat:@"%@ -> ", _visiting[i].name];
        fail(@"%@: the targets form a cycle: %@%@", _visiting.lastObject.place(), chain, target.name);
    }
    if (_visiting.count == NESTING_LIMIT)
        fail(@"%@: targets depend on each other more than %d deep", target.place(), NESTING_LIMIT);
    [target.settings check];
    for (NSString *message in target.absentSettings) notice(@"%@", message);
    [target load];
    [self removeExcludedSourcesOf:target];
    target.imports = [[Imports alloc] initWithTarget:target];
    resolve_links(target);

    [_visiting addObject:target];
    NSMutableOrderedSet<Target *> *all = [NSMutableOrderedSet new];
    for (Target *dependency in target.dependencies) {
        [self visit:dependency];
        [all addObjectsFromArray:dependency.allDependencies.reverseObjectEnumerator.allObjects];
        [all addObject:dependency];
    }
    [_visiting removeLastObject];
    target.allDependencies = all.array.reverseObjectEnumerator.allObjects;
    [_targets addObject:target];
}

- (instancetype)initWithTarget:(Target *)target {
    if (!(self = [super init])) return nil;
    _targets = [NSMutableArray new];
    _visiting = [NSMutableArray new];
    _excludedFiles = [NSMutableOrderedSet new];
    _usedExclusions = [NSMutableSet new];
    [self visit:target];
    _excluded = _excludedFiles.array;
    for (NSString *exclusion in target.request.exclusions) {
        if (![_usedExclusions containsObject:exclusion])
            notice(@"--exclude %@ matches no source file", shell_word(exclusion));
    }
    return self;
}

@end
