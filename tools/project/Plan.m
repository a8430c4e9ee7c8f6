#import "Plan.h"

#import "Files.h"
#import "Flags.h"
#import "HeaderSearch.h"
#import "Imports.h"
#import "NinjaFile.h"
#import "Products.h"
#import "Programs.h"
#import "PropertyList.h"

// Ninja quotes $in and $out for the shell itself. Resources are copied, since a test may write to one. Headers are
// linked, so that #import knows a header for the same by either path.
static NSString *const rules =
    @"rule compile\n"
     "  command = $cc $flags -MD -MF $out.d -c $in -o $out\n"
     "  depfile = $out.d\n"
     "  deps = gcc\n"
     "  description = Compiling $in\n"
     "rule compile_unusual_names\n"
     "  command = $cc $flags -Xclang --show-includes -c $in -o $out\n"
     "  deps = msvc\n"
     "  description = Compiling $in\n"
     "rule try\n"
     "  command = $cc $flags -w -ferror-limit=0 -fno-color-diagnostics -fsyntax-only -MD -MF $out.d -MT $out $in"
     " 2>$out || rm -f $out.d\n"
     "  depfile = $out.d\n"
     "  description = Checking $in\n"
     "rule link\n"
     "  command = $cc @$objects $flags -o $out\n"
     "  rspfile = $objects\n"
     "  rspfile_content = $in\n"
     "  description = Linking $out\n"
     "rule archive\n"
     "  command = rm -f $out && ar qcs $out @$objects\n"
     "  rspfile = $objects\n"
     "  rspfile_content = $in\n"
     "  description = Archiving $out\n"
     "rule copy\n"
     "  command = cp -f $in $out\n"
     "  description = Copying $in\n"
     "rule publish\n"
     "  command = ln -sf $in $out\n"
     "  description = Publishing $in\n";

// Ninja misreads these characters in a makefile of dependencies, and would then rebuild every time. The other form that
// it knows has a path to a line, but leaves out the headers of modules.
static BOOL has_unusual_names(Target *target) {
    NSMutableArray<NSString *> *paths = [NSMutableArray arrayWithObject:target.request.buildFolder];
    for (Target *part in [target.allDependencies arrayByAddingObject:target]) {
        [paths addObjectsFromArray:part.imports.files];
        [paths addObjectsFromArray:part.headers];
    }
    for (NSString *path in paths) {
        if (strpbrk(path.UTF8String, "\"&'*;<>?\\^`|\t")) return YES;
    }
    return NO;
}

static id expanded(id value, Settings *settings, Place place) {
    if ([value isKindOfClass:NSString.class]) return [settings expand:value place:place];
    id copy =
        [value isKindOfClass:NSDictionary.class] || [value isKindOfClass:NSArray.class] ? [value mutableCopy] : value;
    if ([value isKindOfClass:NSDictionary.class])
        for (id key in value) copy[key] = expanded(value[key], settings, place);
    else if ([value isKindOfClass:NSArray.class])
        for (NSUInteger i = 0; i < [value count]; i++) copy[i] = expanded(value[i], settings, place);
    return copy;
}

static NSString *write_info(Target *target) {
    Settings *settings = target.settings;
    NSMutableDictionary *info = [NSMutableDictionary new];
    NSDictionary<NSString *, NSString *> *generated = @{
        @"CFBundleName" : @"PRODUCT_NAME",
        @"CFBundleIdentifier" : @"PRODUCT_BUNDLE_IDENTIFIER",
        @"CFBundleVersion" : @"CURRENT_PROJECT_VERSION",
        @"CFBundleShortVersionString" : @"MARKETING_VERSION",
    };
    for (NSString *key in generated) {
        if (settings[generated[key]].length) info[key] = settings[generated[key]];
    }
    NSString *own = [target fileIn:@"INFOPLIST_FILE"];
    NSString *damage = text(@"%@ is absent, or holds no table", path_shown(own ?: @""));
    id list = own && file_exists(own) ? property_list_read(own, &damage) : nil;
    if ([list isKindOfClass:NSDictionary.class])
        [info addEntriesFromDictionary:expanded(list, settings, ^{ return path_shown(own); })];
    else if (own)
        notice(@"%@; it is left out", damage);
    info[@"CFBundleExecutable"] = target.productName;

    NSString *path = [target workFile:@"Info.plist"];
    file_write(path, [NSPropertyListSerialization dataWithPropertyList:info
                                                                format:NSPropertyListXMLFormat_v1_0
                                                               options:0
                                                                 error:NULL]);
    return path;
}

// The number and the string that an umbrella header declares. The file also gives a target with no sources an object.
static NSString *write_version(Target *target) {
    NSString *name = [target.settings expand:@"$(PRODUCT_NAME:c99extidentifier)" place:target.place];
    NSString *path = [target workFile:@"version.c"];
    double number = target.settings[@"CURRENT_PROJECT_VERSION"].doubleValue;
    file_write_text(path, text(@"__attribute__((weak)) const double %@VersionNumber = %.15g;\n"
                                "__attribute__((weak)) const unsigned char %@VersionString[] = \"%@-%.15g\";\n",
                               name, number, name, name, number));
    return path;
}

@implementation Plan {
    NinjaFile *_ninja;
    NSMutableSet<NSString *> *_modules;
    NSMutableDictionary<NSString *, NSString *> *_trials;
    NSMutableDictionary<NSString *, Target *> *_makers; // By product.
    NSMutableArray<NSString *> *_products;
    int _variableCount;
}

// `files` are by their destinations. Returns those.
- (NSArray<NSString *> *)place:(NSDictionary<NSString *, NSString *> *)files
                          rule:(NSString *)rule
                            in:(NSString *)folder {
    NSMutableArray *outputs = [NSMutableArray new];
    for (NSString *name in [files.allKeys sortedArrayUsingSelector:@selector(compare:)]) {
        [outputs addObject:path_join(folder, name)];
        [_ninja build:outputs.lastObject rule:rule inputs:@[ files[name] ]];
    }
    [_products addObjectsFromArray:outputs];
    return outputs;
}

- (void)addResourcesOf:(Target *)target {
    NSMutableDictionary<NSString *, NSString *> *files = target.resources.mutableCopy;
    files[@"Info.plist"] = write_info(target);
    for (Target *inner in target.resourceBundles) {
        NSString *folder = text(@"%@/Resources", path_name(inner.bundle));
        for (NSString *name in [inner.resources.allKeys arrayByAddingObject:@"Info.plist"])
            files[text(@"%@/%@", folder, name)] = text(@"%@/Resources/%@", inner.bundle, name);
    }
    [self place:files rule:@"copy" in:path_join(target.bundle, @"Resources")];
}

// Returns the objects.
- (NSArray<NSString *> *)addSourcesOf:(Target *)target {
    NSString *work = target.workFolder, *headers = text(@"%@/headers", work);
    NSMutableArray *published =
        [self place:header_search_published_files(target, _modules) rule:@"publish" in:@"/"].mutableCopy;
    for (Target *dependency in target.dependencies) [published addObject:text(@"%@/headers", dependency.workFolder)];
    [_ninja build:headers rule:@"phony" inputs:published];

    NSArray *search = header_search_flags(target, _modules);
    NSSet *doubted = [target.imports filesInDoubtGiven:target.allDependencies];
    BOOL isUnusual = has_unusual_names(target);
    NSMutableArray *ofModules = [NSMutableArray new];
    for (Target *library in isUnusual &&_modules.count ? [target.allDependencies arrayByAddingObject:target] : @[]) {
        for (NSString *header in library.moduleFolders.count ? library.headers : library.publicHeaders) {
            if (file_exists(header)) [ofModules addObject:header];
        }
    }

    NSMutableDictionary<NSString *, NSString *> *variables = [NSMutableDictionary new]; // By language.
    NSMutableArray *objects = [NSMutableArray new];
    for (Source *source in target.sources) @autoreleasepool {
            if (!file_exists(source.path) || [source.language isEqual:@"swift"]) continue;
            NSString *variable = variables[source.language];
            if (!variable) {
                variable = variables[source.language] = text(@"flags%d", ++_variableCount);
                [_ninja set:variable words:flags_for_language(target, source.language, search)];
            }
            NSString *stem = text(@"%@/%@", work, path_plain_name(path_stem(source.path), source.path));
            NSArray *flags = flags_for_source(target, source);
            [objects addObject:[stem stringByAppendingString:@".o"]];
            [_ninja build:objects.lastObject
                     rule:isUnusual ? @"compile_unusual_names" : @"compile"
                   inputs:@[ source.path ]
                 implicit:ofModules
                    first:headers];
            [_ninja bind:@"flags" base:variable words:flags];
            if (![doubted containsObject:source.path] || _trials[source.path]) continue;
            _trials[source.path] = [stem stringByAppendingString:@".trial"];
            [_ninja build:_trials[source.path] rule:@"try" inputs:@[ source.path ] implicit:@[] first:headers];
            [_ninja bind:@"flags" base:variable words:flags];
        }
    if (target.binary && (objects.count == 0 || [target.settings[@"VERSIONING_SYSTEM"] hasPrefix:@"apple-generic"])) {
        [objects addObject:text(@"%@/version.o", work)];
        [_ninja build:objects.lastObject rule:@"compile_unusual_names" inputs:@[ write_version(target) ]];
        [_ninja bind:@"flags" base:nil words:@[ @"-fPIC" ]];
    }
    return objects;
}

- (void)link:(NSArray<NSString *> *)objects
         into:(NSString *)output
         rule:(NSString *)rule
    libraries:(NSArray<Target *> *)libraries
         list:(NSString *)list {
    NSMutableArray *binaries = [NSMutableArray new];
    for (Target *library in libraries) [binaries addObject:library.binary];
    [_ninja build:output rule:rule inputs:objects implicit:binaries first:nil];
    [_ninja bind:@"objects" base:nil words:@[ list ]];
    [_products addObject:output];
}

- (void)addTarget:(Target *)target {
    NSString *product = target.product;
    if (product && _makers[product])
        fail(@"%@: the targets %@ and %@ would both make %@", target.place(), _makers[product].name, target.name,
             path_name(product));
    if (product) _makers[product] = target;

    NSArray *objects = [self addSourcesOf:target];
    NSString *list = text(@"%@/objects", target.workFolder);
    if (target.bundle) [self addResourcesOf:target];
    if (target.kind == TargetStaticLibrary) {
        [self link:objects into:target.binary rule:@"archive" libraries:@[] list:list];
    } else if (target.binary) {
        [self link:objects into:target.binary rule:@"link" libraries:linked_targets(target) list:list];
        [_ninja bind:@"flags" base:nil words:flags_for_link(target)];
    }
}

// A sanitizer's library must be in the program itself, so the installed runner will not do.
- (void)addRunnerFor:(Request *)request {
    NSMutableArray *flags = [NSMutableArray new];
    for (NSString *flag in request.flags) {
        if (path_matches(@"-f*sanitize*", flag)) [flags addObject:flag];
    }
    _runner =
        flags.count ? path_join(request.buildFolder, @"xctest") : path_installed(@"lib/russet/gnustep/bin/xctest");
    if (flags.count == 0) return;
    file_write_text(path_join(request.buildFolder, @"xctest.c"),
                    @"int XCTestBundleMain(int argc, char **argv);\nint main(int argc, char **argv) { return "
                    @"XCTestBundleMain(argc, argv); }\n");
    [self link:@[ @"xctest.c" ] into:_runner rule:@"link" libraries:@[] list:@"xctest.objects"];
    [flags addObjectsFromArray:@[ @"-fsanitize-link-c++-runtime", @"-lstdc++", @"-framework", @"XCTest" ]];
    [_ninja bind:@"flags" base:nil words:flags];
}

- (instancetype)initWithGraph:(Graph *)graph {
    if (!(self = [super init])) return nil;
    Request *request = graph.targets.lastObject.request;
    _ninja = [NinjaFile new];
    _modules = [NSMutableSet new];
    _trials = [NSMutableDictionary new];
    _makers = [NSMutableDictionary new];
    _products = [NSMutableArray new];
    for (Target *target in graph.targets) [_modules unionSet:target.imports.modules];

    [_ninja set:@"cc" words:compiler_command(request)];
    [_ninja addLines:rules];
    for (Target *target in graph.targets) [self addTarget:target];
    if (request.action == ActionTest) [self addRunnerFor:request];
    [_ninja build:@"trials" rule:@"phony" inputs:_trials.allValues];
    [_ninja build:@"all" rule:@"phony" inputs:_products];
    [_ninja addLines:@"default all\n"];
    file_write_text(path_join(request.buildFolder, @"build.ninja"), _ninja.contents);
    return self;
}

@end
