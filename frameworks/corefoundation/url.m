// URLs.
#include "text.h"

DEFINE_TYPE_ID(URL)

CFURLRef CFURLCreateWithString(CFAllocatorRef allocator, CFStringRef string, CFURLRef base) {
    return string ? CREATED([NSURL URLWithString:(NSString *)string relativeToURL:(NSURL *)base]) : NULL;
}

CFURLRef CFURLCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length, CFStringEncoding encoding,
                              CFURLRef base) {
    @autoreleasepool {
        CFStringRef text = (CFStringRef)text_decode(bytes, length, encoding, false);
        id escaped =
            [(id)CFURLCreateStringByAddingPercentEscapes(NULL, text, CFSTR("%#[]"), NULL, encoding) autorelease];
        return CFURLCreateWithString(allocator, (CFStringRef)escaped, base);
    }
}

static NSURL *file_url(NSString *path, bool is_directory, NSURL *base) {
    if (![path length]) return nil;
    if (!base || [path hasPrefix:@"/"]) return [NSURL fileURLWithPath:path isDirectory:is_directory];
    if (is_directory && ![path hasSuffix:@"/"]) path = [path stringByAppendingString:@"/"];
    CFStringRef escaped =
        CFURLCreateStringByAddingPercentEscapes(NULL, (CFStringRef)path, NULL, CFSTR(":;?"), kCFStringEncodingUTF8);
    return escaped ? [NSURL URLWithString:[(id)escaped autorelease] relativeToURL:base] : nil;
}

CFURLRef CFURLCreateWithFileSystemPathRelativeToBase(CFAllocatorRef allocator, CFStringRef path, CFURLPathStyle style,
                                                     Boolean isDirectory, CFURLRef base) {
    return CREATED(file_url((NSString *)path, isDirectory, (NSURL *)base));
}

CFURLRef CFURLCreateWithFileSystemPath(CFAllocatorRef allocator, CFStringRef path, CFURLPathStyle style,
                                       Boolean isDirectory) {
    return CREATED(file_url((NSString *)path, isDirectory, nil));
}

CFURLRef CFURLCreateFromFileSystemRepresentation(CFAllocatorRef allocator, const UInt8 *path, CFIndex length,
                                                 Boolean isDirectory) {
    return CREATED(file_url(text_decode(path, length, kCFStringEncodingUTF8, false), isDirectory, nil));
}

CFURLRef CFURLCopyAbsoluteURL(CFURLRef url) { return CREATED([(NSURL *)url absoluteURL]); }

CFURLRef CFURLCreateCopyAppendingPathComponent(CFAllocatorRef allocator, CFURLRef url, CFStringRef component,
                                               Boolean isDirectory) {
    return CREATED([(NSURL *)url URLByAppendingPathComponent:(NSString *)component isDirectory:isDirectory]);
}

CFURLRef CFURLCreateCopyDeletingLastPathComponent(CFAllocatorRef allocator, CFURLRef url) {
    return CREATED([(NSURL *)url URLByDeletingLastPathComponent]);
}

CFURLRef CFURLCreateCopyAppendingPathExtension(CFAllocatorRef allocator, CFURLRef url, CFStringRef extension) {
    return CREATED([(NSURL *)url URLByAppendingPathExtension:(NSString *)extension]);
}

CFURLRef CFURLCreateCopyDeletingPathExtension(CFAllocatorRef allocator, CFURLRef url) {
    return CREATED([(NSURL *)url URLByDeletingPathExtension]);
}

#pragma mark Parts

CFStringRef CFURLGetString(CFURLRef url) { return KEPT(url, [(NSURL *)url relativeString]); }
CFURLRef CFURLGetBaseURL(CFURLRef url) { return (CFURLRef)[(NSURL *)url baseURL]; }
CFStringRef CFURLCopyScheme(CFURLRef url) { return CREATED([(NSURL *)url scheme]); }
CFStringRef CFURLCopyHostName(CFURLRef url) { return CREATED([(NSURL *)url host]); }
CFStringRef CFURLCopyUserName(CFURLRef url) { return CREATED([(NSURL *)url user]); }
CFStringRef CFURLCopyPassword(CFURLRef url) { return CREATED([(NSURL *)url password]); }
CFStringRef CFURLCopyLastPathComponent(CFURLRef url) { return CREATED([(NSURL *)url lastPathComponent]); }
SInt32 CFURLGetPortNumber(CFURLRef url) { return POOLED([[(NSURL *)url port] ?: @-1 intValue]); }
CFStringRef CFURLCopyFileSystemPath(CFURLRef url, CFURLPathStyle style) { return CREATED([(NSURL *)url relativePath]); }

static NSString *unless_empty(NSString *string) { return [string length] ? string : nil; }

CFStringRef CFURLCopyPathExtension(CFURLRef url) { return CREATED(unless_empty([(NSURL *)url pathExtension])); }

CFStringRef CFURLCopyQueryString(CFURLRef url, CFStringRef leaveEscaped) {
    return POOLED(CFURLCreateStringByReplacingPercentEscapes(NULL, (CFStringRef)[(NSURL *)url query], leaveEscaped));
}

CFStringRef CFURLCopyFragment(CFURLRef url, CFStringRef leaveEscaped) {
    return POOLED(CFURLCreateStringByReplacingPercentEscapes(NULL, (CFStringRef)[(NSURL *)url fragment], leaveEscaped));
}

// A URL's string has no white space to escape.
CFDataRef CFURLCreateData(CFAllocatorRef allocator, CFURLRef url, CFStringEncoding encoding, Boolean escapeWhitespace) {
    return CREATED(text_encode([(NSURL *)url relativeString], encoding));
}

Boolean CFURLGetFileSystemRepresentation(CFURLRef url, Boolean resolveAgainstBase, UInt8 *buffer, CFIndex size) {
    @autoreleasepool {
        NSString *path = resolveAgainstBase ? [[(NSURL *)url absoluteURL] path] : [(NSURL *)url relativePath];
        return path && CFStringGetFileSystemRepresentation((CFStringRef)path, (char *)buffer, size);
    }
}

// NSURL gives the net location only in pieces, and the path only decoded, so these are cut from the string.
struct written {
    NSString *net_location, *path;
    bool is_opaque; // As mailto:someone is
};

static struct written cut(NSString *string) {
    struct written written = {0};
    const char *rest = [string UTF8String];
    size_t length = strcspn(rest, ":/?#");
    if (length && rest[length] == ':') {
        rest += length + 1;
        written.is_opaque = *rest != '/';
    }
    if (!strncmp(rest, "//", 2)) {
        length = strcspn(rest + 2, "/?#");
        written.net_location = unless_empty(text_decode(rest + 2, (CFIndex)length, kCFStringEncodingUTF8, false));
        rest += length + 2;
    }
    if (!written.is_opaque && [string length])
        written.path = text_decode(rest, (CFIndex)strcspn(rest, "?#"), kCFStringEncodingUTF8, false);
    return written;
}

static NSString *written_path(CFURLRef url) { return cut([(NSURL *)url relativeString]).path; }

Boolean CFURLCanBeDecomposed(CFURLRef url) { return !POOLED(cut([(NSURL *)url relativeString]).is_opaque); }
CFStringRef CFURLCopyNetLocation(CFURLRef url) { return CREATED(cut([(NSURL *)url absoluteString]).net_location); }
CFStringRef CFURLCopyPath(CFURLRef url) { return CREATED(written_path(url)); }
Boolean CFURLHasDirectoryPath(CFURLRef url) { return POOLED([written_path(url) hasSuffix:@"/"]); }

CFStringRef CFURLCopyStrictPath(CFURLRef url, Boolean *isAbsolute) {
    @autoreleasepool {
        NSString *path = written_path(url);
        bool is_absolute = [path hasPrefix:@"/"];
        if (isAbsolute) *isAbsolute = is_absolute;
        return (CFStringRef)[unless_empty([path substringFromIndex:is_absolute]) retain];
    }
}
