// The methods of NSFileHandle that report errors, and its handlers.
#include "files.h"

#include <fcntl.h>
#include <poll.h>

// How Base's handles move bytes. They return as read and write do, and take care of compression and TLS.
@interface NSFileHandle (Transfers)
- (NSInteger)read:(void *)buffer length:(NSUInteger)length;
- (NSInteger)write:(const void *)buffer length:(NSUInteger)length;
@end

// Whether a call that has just failed should be made again. If the descriptor was not ready, this waits until it is.
static bool may_retry(NSFileHandle *handle, short event) {
    if (errno != EAGAIN) return errno == EINTR;
    poll(&(struct pollfd){.fd = handle.fileDescriptor, .events = event}, 1, -1);
    return true;
}

// A handler and the source that calls it. The source watches a descriptor of its own, so the handle may close at will.
__attribute__((visibility("hidden")))
@interface RussetFileHandler : NSObject {
  @public
    dispatch_source_t source;
    id block;
}
@end

@implementation RussetFileHandler
- (void)dealloc {
    dispatch_source_cancel(source);
    [source release];
    [block release];
    [super dealloc];
}
@end

static id get_handler(NSFileHandle *handle, dispatch_source_type_t type) {
    id block = nil;
    @autoreleasepool {
        RussetFileHandler *handler = objc_getAssociatedObject(handle, type);
        if (handler) block = [handler->block retain];
    }
    return [block autorelease];
}

// The source keeps the handle alive until the handler is removed or the handle is closed.
static void set_handler(NSFileHandle *handle, dispatch_source_type_t type, void (^block)(NSFileHandle *)) {
    int file = block ? fcntl(handle.fileDescriptor, F_DUPFD_CLOEXEC, 0) : -1;
    RussetFileHandler *handler = nil;
    if (file >= 0) {
        handler = [RussetFileHandler new];
        handler->block = block = [block copy];
        handler->source = dispatch_source_create(type, file, 0, NULL);
        dispatch_source_set_event_handler(handler->source, ^{ block(handle); });
        dispatch_source_set_cancel_handler(handler->source, ^{ close(file); });
    }
    objc_setAssociatedObject(handle, type, handler, OBJC_ASSOCIATION_RETAIN);
    if (handler) dispatch_activate(handler->source);
    [handler release];
}

// Base's -closeFile calls this.
void remedy_remove_handlers(NSFileHandle *handle) {
    set_handler(handle, DISPATCH_SOURCE_TYPE_READ, nil);
    set_handler(handle, DISPATCH_SOURCE_TYPE_WRITE, nil);
}

@implementation NSFileHandle (RussetErrors)

- (NSData *)readDataToEndOfFileAndReturnError:(out NSError **)error {
    return [self readDataUpToLength:NSUIntegerMax error:error];
}

- (NSData *)readDataUpToLength:(NSUInteger)length error:(out NSError **)error {
    NSMutableData *data = [NSMutableData data];
    while (data.length < length) {
        char buffer[16384];
        NSInteger count = [self read:buffer length:MIN(sizeof buffer, length - data.length)];
        if (count == 0) break;
        if (count > 0)
            [data appendBytes:buffer length:count];
        else if (!may_retry(self, POLLIN))
            return remedy_file_error(error, FILE_READING, errno, nil), nil;
    }
    return data;
}

- (BOOL)writeData:(NSData *)data error:(out NSError **)error {
    for (NSUInteger done = 0; done < data.length;) {
        NSInteger count = [self write:(const char *)data.bytes + done length:data.length - done];
        if (count > 0)
            done += count;
        else if (count == 0 || !may_retry(self, POLLOUT))
            return remedy_file_error(error, FILE_WRITING, count ? errno : EIO, nil);
    }
    return YES;
}

// A pipe or a terminal has nothing to flush, and says so with EINVAL.
- (BOOL)synchronizeAndReturnError:(out NSError **)error {
    return fsync(self.fileDescriptor) == 0 || errno == EINVAL || remedy_file_error(error, FILE_WRITING, errno, nil);
}

// A file system may report a failed write at any close of the file, and Base ignores the result of its own.
- (BOOL)closeAndReturnError:(out NSError **)error {
    int copy = fcntl(self.fileDescriptor, F_DUPFD_CLOEXEC, 0);
    int number = copy >= 0 && close(copy) != 0 ? errno : 0;
    [self closeFile];
    return !number || remedy_file_error(error, FILE_WRITING, number, nil);
}

- (void (^)(NSFileHandle *))readabilityHandler {
    return get_handler(self, DISPATCH_SOURCE_TYPE_READ);
}

- (void)setReadabilityHandler:(void (^)(NSFileHandle *))block {
    set_handler(self, DISPATCH_SOURCE_TYPE_READ, block);
}

- (void (^)(NSFileHandle *))writeabilityHandler {
    return get_handler(self, DISPATCH_SOURCE_TYPE_WRITE);
}

- (void)setWriteabilityHandler:(void (^)(NSFileHandle *))block {
    set_handler(self, DISPATCH_SOURCE_TYPE_WRITE, block);
}

@end
