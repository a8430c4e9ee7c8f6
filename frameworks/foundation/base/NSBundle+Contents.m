// A bundle's methods that Base lacks.
#import <Foundation/Foundation.h>

static NSArray *urls(NSArray *paths) {
    NSMutableArray *result = [NSMutableArray array];
    for (NSString *path in paths) [result addObject:[NSURL fileURLWithPath:path]];
    return result;
}

// A Mac's bundle keeps everything in Contents, and a flat bundle at its top.
static NSString *folder_in(NSBundle *bundle, NSString *name) {
    NSString *contents = [bundle.bundlePath stringByAppendingPathComponent:@"Contents"];
    bool flat = ![NSFileManager.defaultManager fileExistsAtPath:contents];
    return [flat ? bundle.bundlePath : contents stringByAppendingPathComponent:name];
}

@implementation NSBundle (RussetURLs)

+ (NSArray *)URLsForResourcesWithExtension:(NSString *)extension
                              subdirectory:(NSString *)folder
                           inBundleWithURL:(NSURL *)bundle {
    return [[self bundleWithURL:bundle] URLsForResourcesWithExtension:extension subdirectory:folder];
}

- (NSArray *)URLsForResourcesWithExtension:(NSString *)extension subdirectory:(NSString *)folder {
    return urls([self pathsForResourcesOfType:extension inDirectory:folder]);
}

- (NSArray *)URLsForResourcesWithExtension:(NSString *)extension
                              subdirectory:(NSString *)folder
                              localization:(NSString *)localization {
    return urls([self pathsForResourcesOfType:extension inDirectory:folder forLocalization:localization]);
}

- (NSString *)sharedFrameworksPath {
    return folder_in(self, @"SharedFrameworks");
}

- (NSURL *)sharedFrameworksURL {
    return [NSURL fileURLWithPath:self.sharedFrameworksPath isDirectory:YES];
}

- (NSString *)sharedSupportPath {
    return folder_in(self, @"SharedSupport");
}

- (NSURL *)sharedSupportURL {
    return [NSURL fileURLWithPath:self.sharedSupportPath isDirectory:YES];
}

@end

// Base's versions of these always fail.
@implementation NSBundle (RussetLoading)

static BOOL load_error(NSBundle *bundle, NSInteger code, NSString *reason, NSError **error) {
    NSDictionary *info = @{
        NSFilePathErrorKey : bundle.bundlePath,
        NSLocalizedDescriptionKey : [NSString stringWithFormat:@"The executable of %@ %@", bundle.bundlePath, reason]
    };
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:info];
    return NO;
}

- (BOOL)preflightAndReturnError:(NSError **)error {
    return [NSFileManager.defaultManager isReadableFileAtPath:self.executablePath] ||
           load_error(self, NSFileNoSuchFileError, @"is missing", error);
}

- (BOOL)loadAndReturnError:(NSError **)error {
    return [self preflightAndReturnError:error] &&
           ([self load] || load_error(self, NSExecutableLoadError, @"cannot be loaded", error));
}

@end
