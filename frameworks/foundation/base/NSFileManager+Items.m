// The file manager's methods that report errors. Programs test for Cocoa's codes, such as NSFileWriteFileExistsError,
// where Base gives 0 or a stale errno.
#include "files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

NSString *const NSFileBusy = @"NSFileBusy";

// Unlike -fileExistsAtPath:, this sees a link to nothing. It leaves the reason in errno.
static bool exists(NSString *path) {
    struct stat status;
    return lstat(remedy_path(path), &status) == 0;
}

static BOOL written(bool succeeded, NSString *path, NSError **error) {
    return succeeded || remedy_file_error(error, FILE_WRITING, errno, path);
}

static BOOL is_readable_folder(NSString *path, NSError **error) {
    DIR *folder = opendir(remedy_path(path));
    if (!folder) return remedy_file_error(error, FILE_READING, errno, path);
    closedir(folder);
    return YES;
}

static BOOL can_transfer(NSString *source, NSString *destination, file_action action, NSError **error) {
    if (!source || !destination) [NSException raise:NSInvalidArgumentException format:@"a path is nil"];
    if (!exists(source)) return remedy_file_error(error, action, errno, source);
    if (exists(destination)) return remedy_file_error(error, FILE_WRITING, EEXIST, destination);
    NSString *folder = destination.stringByDeletingLastPathComponent;
    return written(!folder.length || access(remedy_path(folder), W_OK) == 0, destination, error);
}

@implementation NSFileManager (RussetItems)

- (NSURL *)temporaryDirectory {
    return [NSURL fileURLWithPath:NSTemporaryDirectory() isDirectory:YES];
}

- (NSURL *)homeDirectoryForCurrentUser {
    return [NSURL fileURLWithPath:NSHomeDirectory() isDirectory:YES];
}

- (NSURL *)homeDirectoryForUser:(NSString *)user {
    NSString *path = NSHomeDirectoryForUser(user);
    return path.length ? [NSURL fileURLWithPath:path isDirectory:YES] : nil;
}

- (NSArray *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
    return is_readable_folder(path, error) ? [self directoryContentsAtPath:path] : nil;
}

- (NSArray *)contentsOfDirectoryAtURL:(NSURL *)url
           includingPropertiesForKeys:(NSArray *)keys
                              options:(NSDirectoryEnumerationOptions)options
                                error:(NSError **)error {
    if (!is_readable_folder(url.fileURL ? url.path : nil, error)) return nil;
    options |= NSDirectoryEnumerationSkipsSubdirectoryDescendants;
    return [self enumeratorAtURL:url includingPropertiesForKeys:keys options:options errorHandler:nil].allObjects;
}

- (NSArray *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
    return is_readable_folder(path, error) ? [self enumeratorAtPath:path].allObjects : nil;
}

- (NSDictionary *)attributesOfItemAtPath:(NSString *)path error:(NSError **)error {
    if (exists(path)) return [self fileAttributesAtPath:path traverseLink:NO];
    remedy_file_error(error, FILE_READING, errno, path);
    return nil;
}

- (BOOL)setAttributes:(NSDictionary *)attributes ofItemAtPath:(NSString *)path error:(NSError **)error {
    return written(exists(path) && [self changeFileAttributes:attributes atPath:path], path, error);
}

- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)intermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
    bool made = mkdir(remedy_path(path), 0777) == 0;
    if (!made && errno == ENOENT && intermediates && path.pathComponents.count > 1) {
        NSString *parent = path.stringByDeletingLastPathComponent;
        if (![self createDirectoryAtPath:parent withIntermediateDirectories:YES attributes:attributes error:error])
            return NO;
        made = mkdir(remedy_path(path), 0777) == 0;
    }
    if (made) return [self setAttributes:attributes ofItemAtPath:path error:error];
    int number = errno;
    BOOL folder;
    if (intermediates && number == EEXIST && [self fileExistsAtPath:path isDirectory:&folder] && folder) return YES;
    return remedy_file_error(error, FILE_WRITING, number, path);
}

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error {
    return written(exists(path) && [self removeFileAtPath:path handler:nil], path, error);
}

- (BOOL)copyItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error {
    if (!can_transfer(source, destination, FILE_READING, error)) return NO;
    errno = EINVAL; // For a folder that is copied into itself.
    return written([self copyPath:source toPath:destination handler:nil], destination, error);
}

- (BOOL)moveItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error {
    if (!can_transfer(source, destination, FILE_WRITING, error)) return NO;
    if (rename(remedy_path(source), remedy_path(destination)) == 0) return YES;
    if (errno != EXDEV) return written(false, source, error);
    return [self copyItemAtPath:source toPath:destination error:error] && [self removeItemAtPath:source error:error];
}

- (BOOL)linkItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error {
    return can_transfer(source, destination, FILE_READING, error) &&
           written([self linkPath:source toPath:destination handler:nil], destination, error);
}

- (BOOL)linkItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error {
    return [self linkItemAtPath:source.path toPath:destination.path error:error];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path withDestinationPath:(NSString *)destination error:(NSError **)error {
    return written(symlink(remedy_path(destination), remedy_path(path)) == 0, path, error);
}

- (BOOL)createSymbolicLinkAtURL:(NSURL *)url withDestinationURL:(NSURL *)destination error:(NSError **)error {
    return [self createSymbolicLinkAtPath:url.path withDestinationPath:destination.path error:error];
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error {
    char target[PATH_MAX];
    ssize_t length = readlink(remedy_path(path), target, sizeof target);
    if (length >= 0) return [self stringWithFileSystemRepresentation:target length:(NSUInteger)length];
    remedy_file_error(error, FILE_READING, errno, path);
    return nil;
}

// Puts the replacement in the original's place in one step, where both are files. A folder must first be moved aside.
static BOOL replace(NSFileManager *manager, NSString *original, NSString *replacement, NSError **error) {
    if (rename(remedy_path(replacement), remedy_path(original)) == 0) return YES;
    if (errno != ENOTEMPTY && errno != EEXIST) return written(false, original, error);
    NSString *aside = [original stringByAppendingPathExtension:NSUUID.UUID.UUIDString];
    if (![manager moveItemAtPath:original toPath:aside error:error]) return NO;
    if ([manager moveItemAtPath:replacement toPath:original error:error])
        return [manager removeItemAtPath:aside error:error];
    [manager moveItemAtPath:aside toPath:original error:NULL];
    return NO;
}

- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)result
                   error:(NSError **)error {
    NSString *path = original.path, *new_path = replacement.path;
    if (!written(exists(new_path), new_path, error)) return NO;
    struct stat old;
    bool had_original = stat(remedy_path(path), &old) == 0;
    if (had_original && backupName && (options & NSFileManagerItemReplacementWithoutDeletingBackupItem)) {
        NSString *backup = [path.stringByDeletingLastPathComponent stringByAppendingPathComponent:backupName];
        if (![backup isEqual:path] && ![backup isEqual:new_path]) [self removeItemAtPath:backup error:NULL];
        if (![self copyItemAtPath:path toPath:backup error:error]) return NO;
    }
    if (had_original && !(options & NSFileManagerItemReplacementUsingNewMetadataOnly) &&
        !written(chmod(remedy_path(new_path), old.st_mode & 07777) == 0, new_path, error))
        return NO;
    if (!replace(self, path, new_path, error)) return NO;
    if (result) *result = original;
    return YES;
}

@end
