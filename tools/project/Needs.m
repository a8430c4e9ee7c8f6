#import "Needs.h"

#import "Files.h"
#import "Imports.h"
#import "Programs.h"

static NSString *describe_import(NSString *import) {
    NSArray *ofInterfaces = @[
        @"AppKit", @"AVKit", @"Carbon", @"GLKit", @"MapKit", @"MetalKit", @"QuartzCore", @"SceneKit", @"SpriteKit",
        @"SwiftUI", @"UIKit", @"WatchKit", @"WebKit"
    ];
    NSString *framework = [import componentsSeparatedByString:@"/"][0];
    if ([import hasSuffix:@"-Swift.h"]) return text(@"Swift, for %@", import);
    if ([ofInterfaces containsObject:framework]) return text(@"%@, a UI framework", framework);
    return text(@"%@, which is not here", import);
}

// What the compiler's errors show to be lacking, or nil. Any other error is left for the build to report.
static NSString *need_in(NSString *errors) {
    for (NSString *line in [errors componentsSeparatedByString:@"\n"]) {
        NSArray<NSString *> *halves = [line componentsSeparatedByString:@" error: "];
        NSArray<NSString *> *parts = [halves.lastObject componentsSeparatedByString:@"'"];
        if (halves.count != 2 || parts.count < 3) continue;
        NSArray<NSString *> *place = [halves[0] componentsSeparatedByString:@":"];
        NSString *where = place.count > 2 ? text(@" (%@:%@)", path_shown(place[0]), place[1]) : @"";
        if ([parts.lastObject hasSuffix:@" not found"])
            return [describe_import(parts[1]) stringByAppendingString:where];
        const char *framework = interface_framework_of(parts[1].UTF8String);
        if (framework) return [describe_import(@(framework)) stringByAppendingString:where];
    }
    return nil;
}

// The file that would have said whether to use ARC is absent. Built the wrong way, code would leak or crash.
static BOOL lacks_arc_setting(Target *target) {
    if (target.absentSettings.count == 0 || target.settings[@"CLANG_ENABLE_OBJC_ARC"].length) return NO;
    for (Source *source in target.sources) {
        if ([source.language hasPrefix:@"objective"]) return YES;
    }
    return NO;
}

void needs_check(Graph *graph, Plan *plan) {
    Request *request = graph.targets.lastObject.request;
    NSMutableOrderedSet<NSString *> *remedies = [NSMutableOrderedSet new];
    for (Target *target in graph.targets) {
        NSString *prefix = target.prefixHeader;
        if (prefix && !file_exists(prefix) && target.sources.count) {
            notice(@"the prefix header %@ of %@ is absent%@", path_shown(prefix), target.name,
                   file_absence_hint(prefix));
            [remedies addObject:@"GCC_PREFIX_HEADER="];
        }
        if (lacks_arc_setting(target)) {
            notice(@"nothing else says whether %@ uses ARC; give CLANG_ENABLE_OBJC_ARC=YES, or NO", target.name);
            [remedies addObject:@"CLANG_ENABLE_OBJC_ARC=YES"];
        }
    }
    if (plan.trials.count && !ninja_build(@"trials", request)) exit(STATUS_CANNOT_BUILD);

    BOOL mayBeSupplied = NO;
    for (Target *target in graph.targets) {
        for (Source *source in target.sources) {
            NSString *shown = path_shown(source.path), *trial = plan.trials[source.path];
            NSString *need = trial ? need_in(file_output(path_join(request.buildFolder, trial))) : nil;
            if ([source.language isEqual:@"swift"]) need = @"Swift";
            if (!file_exists(source.path))
                notice(@"%@ is absent%@", shown, file_absence_hint(source.path));
            else if (need)
                notice(@"%@ needs %@", shown, need);
            else
                continue;
            mayBeSupplied |= [need containsString:@"which is not here"];
            [remedies addObject:text(@"--exclude %@", shell_word(shown))];
        }
    }
    if (mayBeSupplied)
        notice(@"a Debian package may have what is not here, and --with CHECKOUT supplies another project's framework");
    if (remedies.count)
        fail(@"nothing was built; to get past this, add:\n  %@", [remedies.array componentsJoinedByString:@" \\\n  "]);
}
