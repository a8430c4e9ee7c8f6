// What the methods that report a file's errors share.
#pragma once

#import <Foundation/Foundation.h>

typedef enum { FILE_READING, FILE_WRITING } file_action;

// Stores Cocoa's error for an errno, unless `error` is NULL, and returns NO. The path may be nil.
BOOL remedy_file_error(NSError **error, file_action action, int number, NSString *path);

// The path as the kernel wants it. For nil it is empty, and so names no file.
static inline const char *remedy_path(NSString *path) { return path.length ? path.fileSystemRepresentation : ""; }
