// test: foundation arc once
// Reading, writing and watching files, with errors.
#include "objects.h"

#include <sys/stat.h>

static NSString *folder;

static void remove_folder(void) {
    @autoreleasepool {
        [NSFileManager.defaultManager removeItemAtPath:folder error:NULL];
    }
}

static NSString *scratch(NSString *name) {
    if (!folder) {
        folder = @(mkdtemp((char[]){"/tmp/russet-files-XXXXXX"}));
        atexit(remove_folder);
    }
    return [folder stringByAppendingPathComponent:name];
}

static NSData *bytes(NSString *text) { return [text dataUsingEncoding:NSUTF8StringEncoding]; }

static void check_error(NSError *error, NSInteger code, int cause) {
    CHECK_OBJECT(error.domain, NSCocoaErrorDomain);
    CHECK_EQ(error.code, code);
    CHECK_EQ([(NSError *)error.userInfo[NSUnderlyingErrorKey] code], cause);
}

TEST(data_tells_why_it_cannot_be_read_or_written) {
    NSError *error;
    NSString *path = scratch(@"a fïle");
    CHECK(![NSData dataWithContentsOfFile:path options:0 error:&error]);
    check_error(error, NSFileReadNoSuchFileError, ENOENT);
    CHECK_OBJECT(error.userInfo[NSFilePathErrorKey], path);
    CHECK(![NSMutableData dataWithContentsOfURL:[NSURL fileURLWithPath:folder] options:0 error:&error]);
    check_error(error, NSFileReadUnknownError, EISDIR);
    CHECK(![bytes(@"x") writeToFile:scratch(@"absent/file") options:NSDataWritingAtomic error:&error]);
    check_error(error, NSFileNoSuchFileError, ENOENT);

    CHECK([bytes(@"first") writeToFile:path options:NSDataWritingWithoutOverwriting error:NULL]);
    CHECK(![bytes(@"second") writeToFile:path options:NSDataWritingWithoutOverwriting error:&error]);
    check_error(error, NSFileWriteFileExistsError, EEXIST);
    NSMutableData *read = [NSMutableData dataWithContentsOfFile:path options:NSDataReadingMappedIfSafe error:NULL];
    [read appendData:bytes(@"!")];
    CHECK_OBJECT(read, bytes(@"first!"));
}

TEST(an_atomic_write_keeps_the_permissions_and_leaves_nothing_behind) {
    NSString *path = scratch(@"file");
    CHECK([bytes(@"old") writeToFile:path atomically:YES]);
    chmod(path.UTF8String, 0640);
    CHECK([bytes(@"new") writeToURL:[NSURL fileURLWithPath:path] options:NSDataWritingAtomic error:NULL]);
    CHECK_OBJECT([NSData dataWithContentsOfFile:path], bytes(@"new"));
    CHECK_EQ([NSFileManager.defaultManager attributesOfItemAtPath:path error:NULL].filePosixPermissions, 0640);
    mkdir(scratch(@"taken").UTF8String, 0700);
    CHECK(![bytes(@"new") writeToFile:scratch(@"taken") atomically:YES]);
    CHECK_EQ([NSFileManager.defaultManager contentsOfDirectoryAtPath:folder error:NULL].count, 2);
}

TEST(a_handle_reports_errors_without_raising) {
    NSError *error;
    NSString *path = scratch(@"file");
    [NSData.data writeToFile:path atomically:NO];
    NSFileHandle *writer = [NSFileHandle fileHandleForWritingAtPath:path];
    NSFileHandle *reader = [NSFileHandle fileHandleForReadingAtPath:path];
    CHECK([writer writeData:bytes(@"abcde") error:NULL] && [writer synchronizeAndReturnError:NULL]);
    CHECK_OBJECT([reader readDataUpToLength:2 error:NULL], bytes(@"ab"));
    CHECK_OBJECT([reader readDataToEndOfFileAndReturnError:NULL], bytes(@"cde"));
    CHECK_OBJECT([reader readDataUpToLength:2 error:NULL], NSData.data);
    CHECK(![writer readDataUpToLength:1 error:&error]);
    check_error(error, NSFileReadUnknownError, EBADF);
    CHECK([writer closeAndReturnError:NULL] && ![writer writeData:bytes(@"f") error:&error]);
    check_error(error, NSFileWriteUnknownError, EBADF);
    CHECK(![[NSFileHandle fileHandleForWritingAtPath:@"/dev/full"] writeData:bytes(@"f") error:&error]);
    check_error(error, NSFileWriteOutOfSpaceError, ENOSPC);
}

TEST(a_handler_hears_of_data_and_of_the_end) {
    NSPipe *pipe = NSPipe.pipe;
    NSMutableData *heard = NSMutableData.data;
    dispatch_semaphore_t ended = dispatch_semaphore_create(0);
    pipe.fileHandleForReading.readabilityHandler = ^(NSFileHandle *handle) {
        NSData *more = handle.availableData;
        [heard appendData:more];
        if (more.length) return;
        [handle closeFile];
        dispatch_semaphore_signal(ended);
    };
    CHECK(pipe.fileHandleForReading.readabilityHandler);
    [pipe.fileHandleForWriting writeData:bytes(@"hello")];
    [pipe.fileHandleForWriting closeFile];
    dispatch_semaphore_wait(ended, DISPATCH_TIME_FOREVER);
    CHECK_OBJECT(heard, bytes(@"hello"));
    CHECK(!pipe.fileHandleForReading.readabilityHandler);
}

TEST(a_source_stays_ready_after_the_other_end_has_closed) {
    int ends[2];
    CHECK(pipe(ends) == 0 && write(ends[1], "abc", 3) == 3 && close(ends[1]) == 0);
    int file = ends[0];
    __block int calls = 0;
    __block bool cancelled = false;
    dispatch_source_t source = dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, file, 0, dispatch_get_main_queue());
    dispatch_source_set_event_handler(source, ^{
        char byte;
        calls++;
        if (read(file, &byte, 1) == 0) dispatch_source_cancel(source);
    });
    dispatch_source_set_cancel_handler(source, ^{ cancelled = true; });
    dispatch_activate(source);
    CHECK_EVENTUALLY(cancelled);
    CHECK_EQ(calls, 4);
}

TEST(a_file_url_describes_its_file) {
    NSURL *url = [NSURL fileURLWithFileSystemRepresentation:scratch(@".é").UTF8String isDirectory:NO relativeToURL:nil];
    CHECK_STR(url.fileSystemRepresentation, scratch(@".é").UTF8String);
    NSError *error;
    id value;
    CHECK(![url getResourceValue:&value forKey:NSURLFileSizeKey error:&error]);
    check_error(error, NSFileReadNoSuchFileError, ENOENT);

    [bytes(@"abc") writeToURL:url atomically:NO];
    NSArray *keys = @[ NSURLFileSizeKey, NSURLIsDirectoryKey, NSURLIsHiddenKey, NSURLNameKey, NSURLLabelColorKey ];
    CHECK_OBJECT(
        [url resourceValuesForKeys:keys error:NULL],
        @{NSURLFileSizeKey : @3,
          NSURLIsDirectoryKey : @NO,
          NSURLIsHiddenKey : @YES,
          NSURLNameKey : @".é"});
    CHECK([url getResourceValue:&value forKey:NSURLContentModificationDateKey error:NULL]);
    CHECK(fabs([value timeIntervalSinceNow]) < 600);
    CHECK(!url.hasDirectoryPath && [NSURL URLWithString:@"scheme://host/folder/?a=b"].hasDirectoryPath);
}

TEST(a_request_is_answered_on_the_queue) {
    NSURL *url = [NSURL fileURLWithPath:scratch(@"file")];
    [bytes(@"abc") writeToURL:url atomically:NO];
    NSMutableDictionary *answers = NSMutableDictionary.dictionary;
    for (NSURL *each in @[ url, [NSURL URLWithString:@"unknown:thing"] ]) {
        [NSURLConnection sendAsynchronousRequest:[NSURLRequest requestWithURL:each]
                                           queue:NSOperationQueue.mainQueue
                               completionHandler:^(__unused NSURLResponse *response, NSData *data, NSError *error) {
                                   CHECK(NSThread.isMainThread);
                                   answers[each.scheme] = data ?: @(error.code);
                               }];
    }
    CHECK_EVENTUALLY(answers.count == 2);
    CHECK_OBJECT(
        answers,
        @{@"file" : bytes(@"abc"),
          @"unknown" : @(NSURLErrorUnsupportedURL)});
}

// Gathers the events of a file in `seen`, on the main queue.
static dispatch_source_t watch(int file, uintptr_t mask, uintptr_t *seen) {
    dispatch_source_t source =
        dispatch_source_create(DISPATCH_SOURCE_TYPE_VNODE, file, mask, dispatch_get_main_queue());
    __weak dispatch_source_t weak = source;
    dispatch_source_set_event_handler(source, ^{ *seen |= dispatch_source_get_data(weak); });
    dispatch_activate(source);
    return source;
}

TEST(a_source_watches_a_file) {
    int file = open(scratch(@"log").UTF8String, O_CREAT | O_WRONLY, 0600), parent = open(folder.UTF8String, O_EVTONLY);
    uintptr_t writes = 0, ends = 0, entries = 0, end_mask = DISPATCH_VNODE_RENAME | DISPATCH_VNODE_DELETE;
    NS_VALID_UNTIL_END_OF_SCOPE dispatch_source_t for_ends = watch(file, end_mask, &ends),
                                                  for_entries = watch(parent, DISPATCH_VNODE_WRITE, &entries);
    CHECK(dispatch_source_get_handle(for_ends) == (uintptr_t)file && dispatch_source_get_mask(for_ends) == end_mask);
    CHECK(!dispatch_source_create(DISPATCH_SOURCE_TYPE_VNODE, -1, end_mask, NULL));

    // The end of this source must not end the other's watch on the same file.
    __weak dispatch_source_t gone;
    @autoreleasepool {
        dispatch_source_t for_writes = gone = watch(file, DISPATCH_VNODE_WRITE | DISPATCH_VNODE_EXTEND, &writes);
        CHECK_EQ(write(file, "a", 1), 1);
        CHECK_EVENTUALLY(writes == (DISPATCH_VNODE_WRITE | DISPATCH_VNODE_EXTEND));
        dispatch_source_cancel(for_writes);
    }
    CHECK_EVENTUALLY(!gone);
    CHECK(!ends && !entries);

    rename(scratch(@"log").UTF8String, scratch(@"old").UTF8String);
    CHECK_EVENTUALLY(ends == DISPATCH_VNODE_RENAME && entries == DISPATCH_VNODE_WRITE);
    unlink(scratch(@"old").UTF8String);
    CHECK_EVENTUALLY(ends == end_mask);
    dispatch_source_cancel(for_entries);
}
