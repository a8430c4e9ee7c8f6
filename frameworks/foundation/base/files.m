#include "files.h"

static NSInteger cocoa_code(file_action action, int number) {
    bool reading = action == FILE_READING;
    switch (number) {
    case ENOENT: return reading ? NSFileReadNoSuchFileError : NSFileNoSuchFileError;
    case EACCES:
    case EPERM: return reading ? NSFileReadNoPermissionError : NSFileWriteNoPermissionError;
    case ENAMETOOLONG: return reading ? NSFileReadInvalidFileNameError : NSFileWriteInvalidFileNameError;
    case EPROTONOSUPPORT: return reading ? NSFileReadUnsupportedSchemeError : NSFileWriteUnsupportedSchemeError;
    case EEXIST: return NSFileWriteFileExistsError;
    case EDQUOT:
    case ENOSPC: return NSFileWriteOutOfSpaceError;
    case EROFS: return NSFileWriteVolumeReadOnlyError;
    default: return reading ? NSFileReadUnknownError : NSFileWriteUnknownError;
    }
}

BOOL remedy_file_error(NSError **error, file_action action, int number, NSString *path) {
    if (!error) return NO;
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    info[NSUnderlyingErrorKey] = [NSError errorWithDomain:NSPOSIXErrorDomain code:number userInfo:nil];
    info[NSLocalizedDescriptionKey] =
        [NSString stringWithFormat:@"Cannot %s %@: %s", action == FILE_READING ? "read" : "write", path ?: @"the file",
                                   strerror(number)];
    if (path) info[NSFilePathErrorKey] = path;
    *error = [NSError errorWithDomain:NSCocoaErrorDomain code:cocoa_code(action, number) userInfo:info];
    return NO;
}
