#import "Imports.h"

#import "Files.h"

#include <ctype.h>

// In the lists below, a module is written "@NAME". This one stands for any mention of a UI class.
static NSString *const Interface = @"@ UI";

static const char *const interface_classes[] = {
    "CAAnimation",  "CABasicAnimation", "CADisplayLink", "CAGradientLayer", "CALayer",       "CAMediaTiming",
    "CAShapeLayer", "CATransaction",    "CATransform3D", "NSAlert",         "NSApplication", "NSBezierPath",
    "NSButton",     "NSColor",          "NSControl",     "NSDocument",      "NSEvent",       "NSFont",
    "NSImage",      "NSMenu",           "NSPasteboard",  "NSResponder",     "NSScreen",      "NSTableView",
    "NSTextField",  "NSTextView",       "NSView",        "NSWindow",        "NSWorkspace",   NULL};

const char *interface_framework_of(const char *name) {
    if (strncmp(name, "UI", 2) == 0 && isupper(name[2]) && islower(name[3])) return "UIKit";
    if (strncmp(name, "NS", 2) != 0 && strncmp(name, "CA", 2) != 0) return NULL;
    for (const char *const *known = interface_classes; *known; known++) {
        if (strncmp(name, *known, strlen(*known)) == 0) return *name == 'N' ? "AppKit" : "QuartzCore";
    }
    return NULL;
}

static const char *after(const char *line, const char *word) {
    line += strspn(line, " \t");
    return strncmp(line, word, strlen(word)) == 0 ? line + strlen(word) : NULL;
}

static NSString *import_on(const char *line) {
    const char *module = after(line, "@import "), *directive = after(line, "#"), *name = NULL;
    if (module) {
        module += strspn(module, " \t");
        NSString *found = [[NSString alloc] initWithBytes:module
                                                   length:strcspn(module, ".; \t\r\n")
                                                 encoding:NSUTF8StringEncoding];
        return found.length ? [@"@" stringByAppendingString:found] : nil;
    }
    if (directive) directive = after(directive, "import") ?: after(directive, "include");
    if (directive) name = after(directive, "<") ?: after(directive, "\"");
    return name ? [[NSString alloc] initWithBytes:name length:strcspn(name, ">\"\r\n") encoding:NSUTF8StringEncoding]
                : nil;
}

static BOOL mentions_interface(const char *bytes) {
    while ((bytes = strpbrk(bytes, "CNU")) && !interface_framework_of(bytes)) bytes++;
    return bytes != NULL;
}

// Sources are in any encoding, so they are read as bytes.
static NSArray<NSString *> *imports_of(NSString *path) {
    static NSMutableDictionary<NSString *, NSMutableArray *> *known;
    if (!known) known = [NSMutableDictionary new];
    if (known[path]) return known[path];
    NSMutableArray *imports = known[path] = [NSMutableArray new];
    __attribute__((objc_precise_lifetime)) NSMutableData *data = file_data(path).mutableCopy;
    data.length++;
    for (const char *line = after(data.bytes, "\xEF\xBB\xBF") ?: data.bytes; *line; line += strspn(line, "\r\n")) {
        NSString *import = import_on(line);
        if (import.length) [imports addObject:import];
        line += strcspn(line, "\r\n");
    }
    if (mentions_interface(data.bytes)) [imports addObject:Interface];
    return imports;
}

static BOOL is_of_system(NSString *import) {
    static NSSet *ofCompiler;
    if (!ofCompiler)
        ofCompiler = [NSSet setWithArray:@[
            @"@Darwin", @"@Dispatch", @"@ObjectiveC", @"float.h", @"stdarg.h", @"stdatomic.h", @"stdbool.h", @"stddef.h"
        ]];
    BOOL isModule = [import hasPrefix:@"@"], isOfCxx = !isModule && !path_extension(import).length;
    if (isOfCxx || [ofCompiler containsObject:import]) return YES;
    for (NSString *folder in @[
             path_installed(@"lib/russet/gnustep/include"), path_installed(@"include/russet"),
             path_installed(@"include/russet-darwin"), @"/usr/include", @"/usr/include/" MULTIARCH
         ]) {
        if (file_exists(path_join(folder, isModule ? [import substringFromIndex:1] : import))) return YES;
    }
    return NO;
}

static void add_to(NSMutableDictionary<NSString *, NSMutableArray *> *lists, NSString *key, NSString *item) {
    if (!lists[key]) lists[key] = [NSMutableArray new];
    [lists[key] addObject:item];
}

@implementation Imports {
    NSMutableSet<NSString *> *_modules, *_frameworks;
    NSMutableDictionary<NSString *, NSString *> *_guesses;
    NSMutableDictionary<NSString *, NSMutableArray *> *_importers;          // By the path of a header.
    NSMutableDictionary<NSString *, NSMutableArray *> *_importersOfUnknown; // By the import.
    NSMutableDictionary<NSString *, NSString *> *_headersByName;
    NSMutableArray<NSString *> *_searchFolders;
}

- (NSString *)find:(NSString *)import from:(NSString *)file {
    if ([import hasPrefix:@"@"]) return nil;
    NSString *beside = path_join(path_parent(file), import);
    if (file_exists(beside) && !file_is_folder(beside)) {
        if (!_guesses[import] && !path_parent(import).length) _guesses[import] = beside; // It may be in angle brackets.
        return beside;
    }
    for (NSString *folder in _searchFolders) {
        NSString *path = path_join(folder, import);
        if (file_exists(path) && !file_is_folder(path)) return path;
    }
    NSString *namesake = _headersByName[path_name(import).lowercaseString];
    if (namesake) _guesses[import] = namesake;
    return namesake;
}

- (void)noteNameIn:(NSString *)import {
    if (import == Interface) return;
    if ([import hasPrefix:@"@"]) [_modules addObject:[import substringFromIndex:1]];
    if (path_matches(@"[!./]*/*", import)) [_frameworks addObject:[import componentsSeparatedByString:@"/"][0]];
}

- (instancetype)initWithTarget:(Target *)target {
    if (!(self = [super init])) return nil;
    _modules = [NSMutableSet new];
    _frameworks = [NSMutableSet new];
    _guesses = [NSMutableDictionary new];
    _importers = [NSMutableDictionary new];
    _importersOfUnknown = [NSMutableDictionary new];
    _headersByName = [NSMutableDictionary new];
    _searchFolders = target.searchFolders.mutableCopy;
    for (NSString *key in @[ @"USER_HEADER_SEARCH_PATHS", @"HEADER_SEARCH_PATHS", @"SYSTEM_HEADER_SEARCH_PATHS" ])
        [_searchFolders addObjectsFromArray:[target foldersIn:key]];
    for (NSString *header in [target.nearbyHeaders arrayByAddingObjectsFromArray:target.headers]) {
        if (file_exists(header)) _headersByName[path_name(header).lowercaseString] = header;
    }

    NSMutableArray<NSString *> *files = [NSMutableArray new];
    NSString *prefix = target.prefixHeader;
    if (prefix && file_exists(prefix) && !path_within(path_installed(@"lib/russet"), prefix)) [files addObject:prefix];
    for (Source *source in target.sources) {
        if (file_exists(source.path)) [files addObject:source.path];
        if (prefix) add_to(_importers, prefix, source.path);
    }
    for (NSUInteger i = 0; i < files.count; i++) @autoreleasepool {
            for (NSString *import in imports_of(files[i])) {
                [self noteNameIn:import];
                NSString *header = [self find:import from:files[i]];
                if (header && !_importers[header]) [files addObject:header];
                add_to(header ? _importers : _importersOfUnknown, header ?: import, files[i]);
            }
        }
    _files = files;
    [_frameworks unionSet:_modules];
    for (NSString *name in target.moduleFolders) [_importersOfUnknown removeObjectForKey:text(@"@%@", name)];
    // Elsewhere, a UI class can only come with an import that is itself absent.
    if (target.platform == PlatformMac && ![_frameworks containsObject:@"Cocoa"] &&
        ![_frameworks containsObject:@"QuartzCore"])
        [_importersOfUnknown removeObjectForKey:Interface];
    return self;
}

- (NSArray<NSString *> *)wantedNames {
    NSMutableSet<NSString *> *names = [NSMutableSet new];
    for (NSString *import in _importersOfUnknown) {
        if (import == Interface || is_of_system(import)) continue;
        NSString *first = [import componentsSeparatedByString:@"/"][0];
        [names addObject:[first hasPrefix:@"@"] ? [first substringFromIndex:1] : path_stem(first)];
    }
    [names removeObject:@""];
    [names removeObject:@"."];
    return [names.allObjects sortedArrayUsingSelector:@selector(compare:)];
}

- (NSSet<NSString *> *)filesInDoubtGiven:(NSArray<Target *> *)dependencies {
    NSMutableSet<NSString *> *supplied = [NSMutableSet new], *doubted = [NSMutableSet new];
    for (Target *dependency in dependencies) {
        [supplied addObject:text(@"@%@", dependency.settings[@"PRODUCT_MODULE_NAME"])];
        for (NSString *header in dependency.headers) [supplied addObject:path_name(header)];
    }
    NSMutableArray<NSString *> *pending = [NSMutableArray new];
    for (NSString *import in _importersOfUnknown) {
        if (![supplied containsObject:path_name(import)] && !is_of_system(import))
            [pending addObjectsFromArray:_importersOfUnknown[import]];
    }
    for (NSUInteger i = 0; i < pending.count; i++) {
        if ([doubted containsObject:pending[i]]) continue;
        [doubted addObject:pending[i]];
        [pending addObjectsFromArray:_importers[pending[i]] ?: @[]];
    }
    return doubted;
}

@end
