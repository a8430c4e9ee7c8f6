#import "Choice.h"

#import "Files.h"
#import "FolderTarget.h"
#import "XcodeTarget.h"

// Deep enough for Carthage/Checkouts/NAME/NAME.xcodeproj.
enum { SEARCH_DEPTH = 4 };

static BOOL is_project(NSString *path) { return [path_extension(path) isEqual:@"xcodeproj"]; }

static BOOL holds_others_code(NSString *folder) {
    return [@[ @"Pods", @"Carthage", @"node_modules" ] containsObject:path_name(folder)];
}

// Gives `visit` the projects at each depth in turn, until it returns YES.
static void search(NSString *top, BOOL withOthers, BOOL (^visit)(NSArray<NSString *> *projects)) {
    NSArray<NSString *> *level = @[ top ];
    for (int depth = 0; depth <= SEARCH_DEPTH; depth++) {
        NSMutableArray *projects = [NSMutableArray new], *next = [NSMutableArray new];
        for (NSString *path in level) {
            if (is_project(path) && (depth == 0 || file_exists(path_join(path, @"project.pbxproj"))))
                [projects addObject:path];
        }
        if (projects.count && visit(projects)) return;
        for (NSString *path in level) {
            if (depth < SEARCH_DEPTH && !is_project(path) && (withOthers || depth == 0 || !holds_others_code(path)))
                [next addObjectsFromArray:folder_contents(path)];
        }
        level = next;
    }
}

static NSArray<XcodeTarget *> *targets_in(NSArray<NSString *> *projects, Request *request) {
    NSMutableArray *targets = [NSMutableArray new];
    for (NSString *path in projects)
        [targets addObjectsFromArray:[XcodeTarget targetsOf:[ProjectFile fileAt:path] request:request]];
    return targets;
}

// Those with the lowest rank, leaving out any with a negative one.
static NSArray *best(NSArray<Target *> *targets, int (^rank)(Target *target)) {
    NSMutableArray *kept = [NSMutableArray new];
    int lowest = INT_MAX;
    for (Target *target in targets) {
        int own = rank(target);
        if (own < 0 || own > lowest) continue;
        if (own < lowest) [kept removeAllObjects];
        lowest = own;
        [kept addObject:target];
    }
    return kept;
}

static BOOL suits(Target *target, Request *request) {
    if (request.action == ActionTest) return target.kind == TargetTests;
    if (request.action == ActionRun) return target.kind == TargetTool;
    return target.isLibrary || target.kind == TargetTool || (request.target && target.kind <= TargetBundle);
}

static NSString *listing(NSArray<XcodeTarget *> *targets) {
    NSMutableSet *projects = [NSMutableSet new];
    for (XcodeTarget *target in targets) [projects addObject:target.entry.file.path];
    NSMutableString *lines = [NSMutableString new];
    for (XcodeTarget *target in targets) {
        [lines appendString:@"\n  "];
        if (projects.count > 1) [lines appendFormat:@"--project %@ ", shell_word(path_shown(target.entry.file.path))];
        [lines appendFormat:@"--target %@", shell_word(target.name)];
    }
    return lines;
}

static Target *target_of_folders(NSArray<NSString *> *folders, Request *request) {
    if (request.action == ActionRun) fail(@"there is no Xcode project in %@", path_shown(folders[0]));
    if (request.target || request.project) fail(@"plain folders have no projects or targets to choose from");
    NSString *name = path_name(folders[0]);
    if (folders.count == 1 && file_is_folder(path_join(folders[0], @"Sources"))) {
        NSString *sources = path_join(folders[0], @"Sources"), *tests = path_join(folders[0], @"Tests");
        folders = request.action == ActionTest && file_is_folder(tests) ? @[ sources, tests ] : @[ sources ];
    } else if ([@[ @"Sources", @"Source", @"Classes", @"src" ] containsObject:name]) {
        name = path_name(path_parent(folders[0]));
    }
    BOOL isTests = request.action == ActionTest;
    name = [[name componentsSeparatedByCharactersInSet:[NSCharacterSet characterSetWithCharactersInString:@".:"]]
        componentsJoinedByString:@"_"];
    return [[FolderTarget alloc] initWithFolders:folders
                                            name:isTests ? [name stringByAppendingString:@"Tests"] : name
                                            kind:isTests ? TargetTests : TargetFramework
                                         request:request];
}

// --project gives a path, or a name to search for.
static NSString *named_project(Request *request) {
    NSString *name = is_project(path_absolute(request.project))
                         ? request.project
                         : [request.project stringByAppendingString:@".xcodeproj"];
    for (NSString *path in @[ path_absolute(name), path_join(request.paths[0], name) ]) {
        if (file_is_folder(path)) return path;
    }
    __block NSString *found;
    NSMutableString *others = [NSMutableString new];
    search(request.paths[0], YES, ^BOOL(NSArray<NSString *> *projects) {
        for (NSString *path in projects) {
            if (!found && [path_name(path) isEqual:name]) found = path;
            [others appendFormat:@"\n  --project %@", shell_word(path_shown(path))];
        }
        return found != nil;
    });
    if (!found) fail(@"there is no project %@%@%@", name, others.length ? @"; choose among:" : @"", others);
    return found;
}

Target *choice_of_target(Request *request) {
    if (request.paths.count > 1) {
        for (NSString *path in request.paths) {
            if (is_project(path)) fail(@"name one project, or only plain folders; --with adds another project");
        }
        return target_of_folders(request.paths, request);
    }
    NSString *top = request.project ? named_project(request) : request.paths[0];
    NSMutableArray<XcodeTarget *> *suitable = [NSMutableArray new];
    __block NSArray<XcodeTarget *> *chosen;
    // The projects nearest the top are the checkout's own. Deeper ones tend to be its examples.
    search(top, NO, ^BOOL(NSArray<NSString *> *projects) {
        chosen = best(targets_in(projects, request), ^int(Target *target) {
            if (!suits(target, request)) return -1;
            [suitable addObject:(XcodeTarget *)target];
            if (request.target) return [target.name isEqual:request.target] ? 0 : -1;
            return target.platform;
        });
        return chosen.count > 0;
    });
    if (!chosen) return target_of_folders(request.paths, request);
    if (chosen.count == 1) return chosen[0];

    NSString *what = @[ @"unit-test target", @"library or tool", @"command-line target" ][request.action];
    if (chosen.count > 1) fail(@"there is more than one %@; choose with:%@", what, listing(chosen));
    if (suitable.count) fail(@"there is no %@ named '%@'; choose with:%@", what, request.target, listing(suitable));
    fail(@"%@ has no %@%@", path_shown(top), what,
         request.action == ActionTest ? @"; to use plain folders, name them: `russet test Sources Tests`" : @"");
}

Target *choice_of_library(NSString *name, NSArray<Target *> *candidates, Target *user) {
    return best(candidates,
                ^int(Target *target) {
                    if (target == user || !target.isLibrary || ![target.productName isEqual:name]) return -1;
                    return 2 * (target.platform == user.platform ? 0 : 1 + target.platform) +
                           (target.kind != TargetFramework);
                })
        .firstObject;
}

Target *choice_of_library_in(NSArray<NSString *> *checkouts, NSString *name, Target *user) {
    static NSMutableDictionary<NSString *, Target *> *ofFolders;
    if (!ofFolders) ofFolders = [NSMutableDictionary new];
    __block Target *found;
    for (NSString *checkout in checkouts) {
        search(checkout, YES, ^BOOL(NSArray<NSString *> *projects) {
            found = choice_of_library(name, targets_in(projects, user.request), user);
            return found != nil;
        });
        if (found) return found;
        NSString *folder = path_join(checkout, text(@"Sources/%@", name));
        if (!ofFolders[folder] && file_is_folder(folder))
            ofFolders[folder] = [[FolderTarget alloc] initWithFolders:@[ folder ]
                                                                 name:name
                                                                 kind:TargetFramework
                                                              request:user.request];
        if (ofFolders[folder] && ofFolders[folder] != user) return ofFolders[folder];
    }
    return nil;
}
