// Reading and writing whole files. Base's methods log what went wrong, and do not tell their caller.
#include "files.h"

#include <fcntl.h>
#include <sys/stat.h>

// Returns 0 or an errno. The file is closed either way.
static int write_and_close(int file, NSData *data) {
    int number = 0;
    for (NSUInteger done = 0; done < data.length && !number;) {
        ssize_t count = write(file, (const char *)data.bytes + done, data.length - done);
        if (count >= 0)
            done += count;
        else if (errno != EINTR)
            number = errno;
    }
    return close(file) != 0 && !number ? errno : number;
}

// The data goes to a new file in the same folder, which takes the old one's permissions and then its name.
static int replace_file(NSString *path, NSData *data) {
    NSString *name = [@".tmp-" stringByAppendingString:[NSUUID UUID].UUIDString];
    const char *temporary = remedy_path([path.stringByDeletingLastPathComponent stringByAppendingPathComponent:name]);
    struct stat old;
    bool exists = stat(remedy_path(path), &old) == 0;
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (file < 0) return errno;
    if (exists) {
        // Only a privileged process may give a file away. For any other, the new one stays its own.
        bool same_owner = fchown(file, old.st_uid, old.st_gid) == 0;
        fchmod(file, old.st_mode & (same_owner ? ALLPERMS : ACCESSPERMS));
    }
    int number = write_and_close(file, data);
    if (!number && rename(temporary, remedy_path(path)) != 0) number = errno;
    if (number) unlink(temporary);
    return number;
}

static NSData *read_file(NSString *path, NSError **error) {
    int file = open(remedy_path(path), O_RDONLY | O_CLOEXEC), number = errno;
    NSData *data = nil;
    if (file >= 0) {
        NSFileHandle *handle = [[NSFileHandle alloc] initWithFileDescriptor:file closeOnDealloc:YES];
        NSError *cause = nil;
        data = [handle readDataToEndOfFileAndReturnError:&cause];
        number = (int)[(NSError *)cause.userInfo[NSUnderlyingErrorKey] code];
        [handle release];
    }
    if (!data) remedy_file_error(error, FILE_READING, number, path);
    return data;
}

static NSData *read_url(NSURL *url, NSError **error) {
    if (!url || url.isFileURL) return read_file(url.path, error);
    NSData *data = [NSData dataWithContentsOfURL:url];
    if (!data) remedy_file_error(error, FILE_READING, EIO, url.absoluteString);
    return data;
}

@implementation NSData (RussetFiles)

+ (instancetype)dataWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error {
    return [[[self alloc] initWithContentsOfFile:path options:options error:error] autorelease];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error {
    return [[[self alloc] initWithContentsOfURL:url options:options error:error] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error {
    NSData *data = read_file(path, error);
    if (data) return [self initWithData:data];
    [self release];
    return nil;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error {
    NSData *data = read_url(url, error);
    if (data) return [self initWithData:data];
    [self release];
    return nil;
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error {
    bool only_new = options & NSDataWritingWithoutOverwriting;
    int number;
    if (options & NSDataWritingAtomic) {
        if (only_new)
            [NSException raise:NSInvalidArgumentException
                        format:@"NSDataWritingAtomic and NSDataWritingWithoutOverwriting cannot be used together"];
        number = path.length ? replace_file(path, self) : ENOENT;
    } else {
        int file = open(remedy_path(path), O_WRONLY | O_CREAT | O_CLOEXEC | (only_new ? O_EXCL : O_TRUNC), 0666);
        number = file < 0 ? errno : write_and_close(file, self);
    }
    return !number || remedy_file_error(error, FILE_WRITING, number, path);
}

- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error {
    if (!url || url.isFileURL) return [self writeToFile:url.path options:options error:error];
    return [url setResourceData:self] || remedy_file_error(error, FILE_WRITING, EPROTONOSUPPORT, url.absoluteString);
}

- (void)enumerateByteRangesUsingBlock:(void(NS_NOESCAPE ^)(const void *, NSRange, BOOL *))block {
    BOOL stop = NO;
    if (self.length) block(self.bytes, NSMakeRange(0, self.length), &stop);
}

@end
