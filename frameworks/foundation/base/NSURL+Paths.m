// Making file URLs, and changing a URL's path. Base loses the final slash, the escapes and the base URL.
#include "url_parts.h"

#include <sys/stat.h>

static bool is_directory(NSURL *url) {
    struct stat file;
    return url.isFileURL && stat(url.fileSystemRepresentation, &file) == 0 && S_ISDIR(file.st_mode);
}

static NSString *with_slash(NSString *path) {
    return [path hasSuffix:@"/"] ? path : [path stringByAppendingString:@"/"];
}

// The URL with another path, which `change` makes from the present one. Both are percent-encoded.
static NSURL *changing_path(NSURL *url, NSString * (^change)(NSString *path, bool has_host)) {
    struct url_ranges ranges;
    if (!url_locate(url.relativeString, &ranges)) return nil;
    struct url_parts parts = url_split(url.relativeString, &ranges);
    parts.of[URL_PATH] = change(parts.of[URL_PATH], parts.of[URL_HOST] != nil);
    return parts.of[URL_PATH] ? [NSURL URLWithString:url_join(&parts) relativeToURL:url.baseURL] : nil;
}

// Where the last component lies, without the slashes that may follow it.
static NSRange last_component(NSString *path) {
    NSUInteger end = path.length;
    while (end && [path characterAtIndex:end - 1] == '/') end--;
    NSUInteger start = end;
    while (start && [path characterAtIndex:start - 1] != '/') start--;
    return NSMakeRange(start, end - start);
}

@implementation NSURL (RussetPaths)

- (id)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory relativeToURL:(NSURL *)base {
    if (!path) {
        [self release];
        [NSException raise:NSInvalidArgumentException format:@"the path of a file URL is nil"];
    }
    if (!path.length) path = @"./";
    // In a relative path, a colon would end a scheme.
    bool is_absolute = [path hasPrefix:@"/"];
    NSString *encoded = url_encode(isDirectory ? with_slash(path) : path, URL_PATH, is_absolute ? ";" : ";:");
    if (is_absolute) return [self initWithString:encoded ? [@"file://" stringByAppendingString:encoded] : nil];
    base = base ?: [NSURL fileURLWithPath:NSFileManager.defaultManager.currentDirectoryPath ?: @"/" isDirectory:YES];
    return [self initWithString:encoded relativeToURL:base];
}

- (id)initFileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base {
    bool found = path && is_directory([NSURL fileURLWithPath:path isDirectory:NO relativeToURL:base]);
    return [self initFileURLWithPath:path isDirectory:found relativeToURL:base];
}

- (id)initFileURLWithPath:(NSString *)path {
    return [self initFileURLWithPath:path relativeToURL:nil];
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component isDirectory:(BOOL)isDirectory {
    if (!component) [NSException raise:NSInvalidArgumentException format:@"the path component to append is nil"];
    return changing_path(self, ^NSString *(NSString *path, bool has_host) {
        NSString *added = url_encode(component, URL_PATH, path.length ? ";" : ";:");
        if (!added) return nil;
        if (path.length || has_host) {
            path = with_slash(path);
            if ([added hasPrefix:@"/"]) added = [added substringFromIndex:1];
        }
        path = [path stringByAppendingString:added];
        return isDirectory ? with_slash(path) : path;
    });
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component {
    NSURL *url = [self URLByAppendingPathComponent:component isDirectory:NO];
    return is_directory(url) ? [self URLByAppendingPathComponent:component isDirectory:YES] : url;
}

- (NSURL *)URLByDeletingLastPathComponent {
    return changing_path(self, ^(NSString *path, bool has_host) {
        if (!path.length && has_host) return path;
        NSRange last = last_component(path);
        NSString *name = [path substringWithRange:last], *folder = [path substringToIndex:last.location];
        if (!name.length) return [path stringByAppendingString:@"../"];
        if ([name isEqual:@".."]) return [folder stringByAppendingString:@"../../"];
        if ([name isEqual:@"."]) return [folder stringByAppendingString:@"../"];
        return folder.length ? folder : @"./";
    });
}

- (NSURL *)URLByAppendingPathExtension:(NSString *)extension {
    if (!extension) [NSException raise:NSInvalidArgumentException format:@"the extension to append is nil"];
    return changing_path(self, ^NSString *(NSString *path, bool has_host) {
        if (!extension.length || (!path.length && has_host)) return path;
        NSString *added = url_encode([@"." stringByAppendingString:extension], URL_PATH, ";");
        if (!added || [added containsString:@"/"]) return nil;
        NSRange end = NSMakeRange(NSMaxRange(last_component(path)) ?: path.length, 0);
        return [path stringByReplacingCharactersInRange:end withString:added];
    });
}

- (NSURL *)URLByDeletingPathExtension {
    return changing_path(self, ^(NSString *path, bool has_host) {
        (void)has_host;
        NSRange last = last_component(path), dot = [path rangeOfString:@"." options:NSBackwardsSearch range:last];
        if (!dot.length || dot.location == last.location || NSMaxRange(dot) == NSMaxRange(last)) return path;
        return [path stringByReplacingCharactersInRange:NSMakeRange(dot.location, NSMaxRange(last) - dot.location)
                                             withString:@""];
    });
}

// Unlike resolving, this leaves no slash in place of a final "..".
- (NSURL *)standardizedURL {
    return changing_path(self.absoluteURL, ^(NSString *path, bool has_host) {
        NSString *plain = url_remove_dot_segments(path);
        bool drops_slash = [path hasSuffix:@"/.."] && plain.length > has_host;
        return drops_slash ? [plain substringToIndex:plain.length - 1] : plain;
    });
}

@end
