// The files of a target. A project lists them in build phases, or since Xcode 16 names a folder whose files all belong.
#import "XcodeTarget.h"

#import "Files.h"
#import "Probes.h"
#import "Products.h"

// Values of dstSubfolderSpec.
static NSString *const CopyToResources = @"7", *const CopyToProducts = @"16";

// The language of a file for which the project overrides what the extension says.
static NSString *language_of_type(NSString *type) {
    NSDictionary<NSString *, NSString *> *languages = @{
        @"sourcecode.c.c" : @"c",
        @"sourcecode.c.objc" : @"objective-c",
        @"sourcecode.cpp.cpp" : @"c++",
        @"sourcecode.cpp.objcpp" : @"objective-c++",
    };
    return type ? languages[type] : nil;
}

// A translation stays in its language's folder; other resources lose theirs.
static NSString *resource_place(NSString *path) {
    NSString *folder = path_name(path_parent(path));
    return [folder hasSuffix:@".lproj"] ? folder : @"";
}

// Whether `path`, or a folder above it, is in the set.
static BOOL is_listed(NSSet<NSString *> *set, NSString *path) {
    while (path.length && ![set containsObject:path]) path = path_parent(path);
    return path.length > 0;
}

@implementation XcodeTarget (Phases)

- (void)addHeader:(NSString *)path isPublic:(BOOL)isPublic isPrivate:(BOOL)isPrivate {
    [self.headers addObject:path];
    if (isPublic) [self.publicHeaders addObject:path];
    if (isPrivate && !isPublic) [self.privateHeaders addObject:path];
}

- (NSArray<NSString *> *)flags:(NSString *)key in:(NSString *)table of:(Entry *)entry {
    NSString *flags = [[entry strings:key in:table] componentsJoinedByString:@" "];
    return flags.length ? [self.settings expandWords:flags place:[entry placeOf:key]] : @[];
}

- (void)addCompiled:(NSString *)path reference:(Entry *)reference buildFile:(Entry *)buildFile {
    NSString *language = language_of_type(reference[@"explicitFileType"]) ?: language_of(path);
    if (is_header(path) || [path hasSuffix:@".docc"]) return;
    if ([path hasSuffix:@".d"] && file_exists(path)) {
        [self.headers addObject:[self workFile:text(@"%@.h", path_stem(path))]];
        return file_write_text(self.headers.lastObject, probes_header(path));
    }
    if (!language) return notice(@"%@ is left out: only Xcode can compile it", path_shown(path));
    Source *source = [self addSource:path flags:[self flags:@"COMPILER_FLAGS" in:@"settings" of:buildFile]];
    BOOL isOfC = [language hasPrefix:@"c"] || [language hasPrefix:@"objective-c"];
    source.language = (isOfC ? language_of_type(self.settings[@"GCC_INPUT_FILETYPE"]) : nil) ?: language;
}

- (void)addLinked:(Entry *)buildFile {
    Entry *reference = [buildFile entry:@"fileRef"];
    NSString *package = [buildFile entry:@"productRef"][@"productName"];
    Target *maker = [self makerOf:reference];
    NSString *name = path_name(reference[@"path"] ?: @"");
    BOOL isOfSystem = [@[ @"SDKROOT", @"DEVELOPER_DIR" ] containsObject:reference[@"sourceTree"] ?: @""] ||
                      [reference.path containsString:@"/Library/Frameworks/"];
    if (maker)
        [self.dependencies addObject:maker];
    else if (package)
        [self.linkedFiles addObject:[package stringByAppendingString:@".framework"]];
    // A file that needs one of Apple's frameworks is found by what it imports.
    else if (name.length && !(isOfSystem && [name hasSuffix:@".framework"]))
        [self.linkedFiles addObject:name];
}

- (void)addFile:(Entry *)reference of:(Entry *)buildFile phase:(Entry *)phase {
    Target *maker = [self makerOf:reference];
    if (maker.kind == TargetBundle) {
        [self.dependencies addObject:maker];
        [self.resourceBundles addObject:maker];
    }
    if (!reference.path) return;
    NSString *path = file_as_on_disk(reference.path), *destination = phase[@"dstSubfolderSpec"];
    if ([phase.kind isEqual:@"PBXSourcesBuildPhase"]) {
        [self addCompiled:path reference:reference buildFile:buildFile];
    } else if ([phase.kind isEqual:@"PBXHeadersBuildPhase"]) {
        NSArray *attributes = [buildFile strings:@"ATTRIBUTES" in:@"settings"];
        [self addHeader:path
               isPublic:[attributes containsObject:@"Public"]
              isPrivate:[attributes containsObject:@"Private"]];
    } else if ([phase.kind isEqual:@"PBXResourcesBuildPhase"]) {
        [self addResource:path in:resource_place(path)];
    } else if ([destination isEqual:CopyToResources]) {
        [self addResource:path in:[self.settings expand:phase[@"dstPath"] ?: @"" place:[phase placeOf:@"dstPath"]]];
    } else if ([destination isEqual:CopyToProducts] && is_header(path)) {
        [self addHeader:path isPublic:YES isPrivate:NO]; // How a static library publishes its headers.
    }
}

- (void)loadPhases {
    if ([self.entry strings:@"buildRules"].count) notice(@"the build rules of %@ are skipped", self.name);
    for (Entry *phase in [self.entry entries:@"buildPhases"]) {
        if ([phase.kind isEqual:@"PBXShellScriptBuildPhase"])
            notice(@"the script phase '%@' of %@ is skipped", phase[@"name"] ?: @"Run Script", self.name);
        for (Entry *buildFile in [phase entries:@"files"]) @autoreleasepool {
                Entry *reference = [buildFile entry:@"fileRef"];
                if (![self isBuiltWith:buildFile]) continue;
                if ([phase.kind isEqual:@"PBXFrameworksBuildPhase"])
                    [self addLinked:buildFile];
                else if ([reference.kind isEqual:@"PBXVariantGroup"])
                    for (Entry *variant in [reference entries:@"children"])
                        [self addFile:variant of:buildFile phase:phase];
                else
                    [self addFile:reference of:buildFile phase:phase];
            }
    }
}

// Where the folder belongs to the target, the exceptions take files out. Where it does not, they put files in.
- (void)loadFolder:(Entry *)group belongs:(BOOL)belongs {
    Entry *exceptions;
    for (Entry *set in [group entries:@"exceptions"]) {
        if ([set[@"target"] isEqual:self.entry.identifier]) exceptions = set;
    }
    NSSet *excepted = [NSSet setWithArray:[exceptions strings:@"membershipExceptions"] ?: @[]];
    NSSet *public = [NSSet setWithArray:[exceptions strings:@"publicHeaders"] ?: @[]];
    NSSet *private = [NSSet setWithArray:[exceptions strings:@"privateHeaders"] ?: @[]];
    NSSet *whole = [NSSet setWithArray:[group strings:@"explicitFolders"]];
    NSString *folder = file_as_on_disk(group.path), *info = [self fileIn:@"INFOPLIST_FILE"];
    if (belongs && !file_is_folder(folder))
        fail(@"%@: the folder %@ is absent%@", [group placeOf:nil](), path_shown(folder), file_absence_hint(folder));

    folder_walk(folder, ^BOOL(NSString *path, BOOL isFolder) {
        NSString *relative = path_within(folder, path), *extension = path_extension(path);
        BOOL isPackage =
            [extension hasPrefix:@"xc"] || [@[ @"bundle", @"docc", @"framework" ] containsObject:extension];
        if (isFolder && !isPackage && ![whole containsObject:relative]) return YES;
        if (is_header(path)) [self.nearbyHeaders addObject:path];
        if (is_listed(excepted, relative) == belongs ||
            ![self passesFilters:[exceptions strings:relative in:@"platformFiltersByRelativePath"]])
            return NO;
        if (is_header(path))
            [self addHeader:path isPublic:[public containsObject:relative] isPrivate:[private containsObject:relative]];
        else if (!isFolder && language_of(path))
            [self addSource:path flags:[self flags:relative in:@"additionalCompilerFlagsByRelativePath" of:exceptions]];
        else if (![path isEqual:info] &&
                 ![@[ @"docc", @"framework", @"xcconfig", @"modulemap" ] containsObject:extension])
            [self addResource:path in:resource_place(path)];
        return NO;
    });
}

- (void)loadSynchronizedFolders {
    NSArray<NSString *> *own = [self.entry strings:@"fileSystemSynchronizedGroups"];
    for (Entry *member in self.entry.file.members) {
        if ([member.kind isEqual:@"PBXFileSystemSynchronizedRootGroup"] && member.path)
            [self loadFolder:member belongs:[own containsObject:member.identifier]];
    }
}

@end
