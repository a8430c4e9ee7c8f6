// What a file URL tells of its file. Base's -getResourceValue:forKey:error: only fails.
#include "files.h"

#include <fcntl.h>
#include <sys/stat.h>

static NSDate *date_from(struct statx_timestamp time) {
    return [NSDate dateWithTimeIntervalSince1970:(double)time.tv_sec + time.tv_nsec / 1e9];
}

static NSString *type_from(mode_t mode) {
    switch (mode & S_IFMT) {
    case S_IFREG: return NSURLFileResourceTypeRegular;
    case S_IFDIR: return NSURLFileResourceTypeDirectory;
    case S_IFLNK: return NSURLFileResourceTypeSymbolicLink;
    case S_IFIFO: return NSURLFileResourceTypeNamedPipe;
    case S_IFCHR: return NSURLFileResourceTypeCharacterSpecial;
    case S_IFBLK: return NSURLFileResourceTypeBlockSpecial;
    case S_IFSOCK: return NSURLFileResourceTypeSocket;
    default: return NSURLFileResourceTypeUnknown;
    }
}

static id value_for(NSString *key, NSURL *url, const struct statx *file) {
#define KEY(name, value)                                                                                               \
    if ([key isEqualToString:name]) return value
#define FLAG(name, condition) KEY(name, (condition) ? @YES : @NO)
    KEY(NSURLNameKey, url.lastPathComponent);
    KEY(NSURLLocalizedNameKey, url.lastPathComponent);
    KEY(NSURLPathKey, url.path);
    KEY(NSURLParentDirectoryURLKey, [url.path isEqual:@"/"] ? nil : url.URLByDeletingLastPathComponent);
    KEY(NSURLFileResourceTypeKey, type_from(file->stx_mode));
    FLAG(NSURLIsRegularFileKey, S_ISREG(file->stx_mode));
    FLAG(NSURLIsDirectoryKey, S_ISDIR(file->stx_mode));
    FLAG(NSURLIsSymbolicLinkKey, S_ISLNK(file->stx_mode));
    FLAG(NSURLIsHiddenKey, [url.lastPathComponent hasPrefix:@"."]);
    FLAG(NSURLIsReadableKey, access(url.fileSystemRepresentation, R_OK) == 0);
    FLAG(NSURLIsWritableKey, access(url.fileSystemRepresentation, W_OK) == 0);
    FLAG(NSURLIsExecutableKey, access(url.fileSystemRepresentation, X_OK) == 0);
    KEY(NSURLLinkCountKey, @(file->stx_nlink));
    KEY(NSURLPreferredIOBlockSizeKey, @(file->stx_blksize));
    KEY(NSURLCreationDateKey, date_from(file->stx_mask & STATX_BTIME ? file->stx_btime : file->stx_mtime));
    KEY(NSURLContentAccessDateKey, date_from(file->stx_atime));
    KEY(NSURLContentModificationDateKey, date_from(file->stx_mtime));
    KEY(NSURLAttributeModificationDateKey, date_from(file->stx_ctime));
    if (S_ISDIR(file->stx_mode)) return nil;
    KEY(NSURLFileSizeKey, @(file->stx_size));
    KEY(NSURLTotalFileSizeKey, @(file->stx_size));
    KEY(NSURLFileAllocatedSizeKey, @(file->stx_blocks * S_BLKSIZE));
    KEY(NSURLTotalFileAllocatedSizeKey, @(file->stx_blocks * S_BLKSIZE));
    return nil;
}

@implementation NSURL (RussetFiles)

+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDirectory
                                 relativeToURL:(NSURL *)base {
    NSString *text = [NSFileManager.defaultManager stringWithFileSystemRepresentation:path length:strlen(path)];
    return base ? [self fileURLWithPath:text isDirectory:isDirectory relativeToURL:base]
                : [self fileURLWithPath:text isDirectory:isDirectory];
}

- (const char *)fileSystemRepresentation {
    return remedy_path(self.path);
}

- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)size {
    return strlcpy(buffer, self.fileSystemRepresentation, size) < size;
}

- (BOOL)hasDirectoryPath {
    NSString *text = self.absoluteString;
    NSUInteger end = [text rangeOfCharacterFromSet:[NSCharacterSet characterSetWithCharactersInString:@"?#"]].location;
    return [[text substringToIndex:MIN(end, text.length)] hasSuffix:@"/"];
}

- (NSDictionary *)resourceValuesForKeys:(NSArray *)keys error:(NSError **)error {
    NSMutableDictionary *values = [NSMutableDictionary dictionary];
    if (!self.isFileURL) return values;
    struct statx file;
    if (statx(AT_FDCWD, self.fileSystemRepresentation, AT_SYMLINK_NOFOLLOW, STATX_BASIC_STATS | STATX_BTIME, &file) !=
        0) {
        int number = errno;
        return remedy_file_error(error, FILE_READING, number, self.path), nil;
    }
    for (NSString *key in keys) [values setValue:value_for(key, self, &file) forKey:key];
    return values;
}

- (BOOL)getResourceValue:(id *)value forKey:(NSString *)key error:(NSError **)error {
    NSDictionary *values = [self resourceValuesForKeys:@[ key ] error:error];
    *value = values[key];
    return values != nil;
}

@end
