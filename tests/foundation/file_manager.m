// test: foundation arc once
#include "objects.h"

#define FILES NSFileManager.defaultManager

#define CHECK_ERROR(expected, ...)                                                                                     \
    do {                                                                                                               \
        NSError *error;                                                                                                \
        CHECK(!(__VA_ARGS__));                                                                                         \
        CHECK_OBJECT(error.domain, NSCocoaErrorDomain);                                                                \
        CHECK_EQ(error.code, expected);                                                                                \
    } while (0)

static NSString *scratch;

static NSString *path(NSString *name) { return [scratch stringByAppendingPathComponent:name]; }

static NSURL *url(NSString *name) { return [NSURL fileURLWithPath:path(name)]; }

static NSString *text_of(NSString *name) {
    return [NSString stringWithContentsOfFile:path(name) encoding:NSUTF8StringEncoding error:NULL];
}

// Runs the body in a folder with the empty folder `empty`, and three files that hold their own names.
static void with_files(void (^body)(void)) {
    scratch = [FILES.temporaryDirectory.path stringByAppendingPathComponent:NSUUID.UUID.UUIDString];
    for (NSString *name in @[ @"empty", @"sub" ])
        CHECK([FILES createDirectoryAtPath:path(name) withIntermediateDirectories:YES attributes:nil error:NULL]);
    for (NSString *name in @[ @"a.txt", @"b.txt", @"sub/c.txt" ])
        CHECK([FILES createFileAtPath:path(name)
                             contents:[name dataUsingEncoding:NSUTF8StringEncoding]
                           attributes:nil]);
    body();
    CHECK([FILES removeItemAtPath:scratch error:NULL]);
}

TEST(errors_have_cocoa_codes) {
    with_files(^{
        CHECK_ERROR(NSFileNoSuchFileError, [FILES removeItemAtPath:path(@"none") error:&error]);
        CHECK_ERROR(NSFileReadNoSuchFileError, [FILES attributesOfItemAtPath:path(@"none") error:&error]);
        CHECK_ERROR(NSFileReadNoSuchFileError, [FILES contentsOfDirectoryAtPath:path(@"none") error:&error]);
        CHECK_ERROR(NSFileReadNoSuchFileError, [FILES copyItemAtPath:path(@"none") toPath:path(@"new") error:&error]);
        CHECK_ERROR(NSFileWriteFileExistsError, [FILES moveItemAtPath:path(@"a.txt")
                                                               toPath:path(@"b.txt")
                                                                error:&error]);
        CHECK_ERROR(NSFileWriteFileExistsError, [FILES createDirectoryAtPath:path(@"a.txt")
                                                    withIntermediateDirectories:YES
                                                                     attributes:nil
                                                                          error:&error]);
        CHECK_OBJECT(text_of(@"b.txt"), @"b.txt");
    });
}

TEST(folders_are_listed) {
    with_files(^{
        CHECK_OBJECT([FILES contentsOfDirectoryAtURL:url(@"empty") includingPropertiesForKeys:nil options:0 error:NULL],
                     @[]);
        NSArray *found =
            [FILES enumeratorAtURL:url(@"sub") includingPropertiesForKeys:nil options:0 errorHandler:nil].allObjects;
        CHECK_OBJECT([found valueForKey:@"path"], @[ path(@"sub/c.txt") ]);
        CHECK_EQ([FILES subpathsOfDirectoryAtPath:scratch error:NULL].count, 5);
        NSDirectoryEnumerator *walk = [FILES enumeratorAtPath:scratch];
        for (NSString *name; (name = walk.nextObject);) CHECK_EQ(walk.level, name.pathComponents.count);
        int count = 0;
        for (walk = [FILES enumeratorAtPath:scratch]; walk.nextObject; count++) [walk skipDescendants];
        CHECK_EQ(count, 4);
    });
}

TEST(links_are_made_and_moved) {
    with_files(^{
        CHECK([FILES createSymbolicLinkAtURL:url(@"soft") withDestinationURL:url(@"none") error:NULL]);
        CHECK([FILES moveItemAtPath:path(@"soft") toPath:path(@"moved") error:NULL]);
        CHECK_OBJECT([FILES destinationOfSymbolicLinkAtPath:path(@"moved") error:NULL], path(@"none"));
        CHECK([FILES linkItemAtURL:url(@"a.txt") toURL:url(@"hard") error:NULL]);
        CHECK_OBJECT([FILES attributesOfItemAtPath:path(@"a.txt") error:NULL][NSFileReferenceCount], @2);
    });
}

TEST(items_are_replaced) {
    with_files(^{
        CHECK([FILES replaceItemAtURL:url(@"a.txt")
                        withItemAtURL:url(@"b.txt")
                       backupItemName:@"old"
                              options:NSFileManagerItemReplacementWithoutDeletingBackupItem
                     resultingItemURL:NULL
                                error:NULL]);
        CHECK_OBJECT(text_of(@"a.txt"), @"b.txt");
        CHECK_OBJECT(text_of(@"old"), @"a.txt");
        CHECK([FILES replaceItemAtURL:url(@"sub")
                        withItemAtURL:url(@"empty")
                       backupItemName:nil
                              options:0
                     resultingItemURL:NULL
                                error:NULL]);
        CHECK_EQ([FILES subpathsOfDirectoryAtPath:scratch error:NULL].count, 3);
    });
}

TEST(bundle_lists_resource_urls) {
    with_files(^{
        NSArray *found = [NSBundle URLsForResourcesWithExtension:@"txt" subdirectory:@"sub" inBundleWithURL:url(@"")];
        CHECK_OBJECT([found valueForKey:@"lastPathComponent"], @[ @"c.txt" ]);
        CHECK_OBJECT([NSBundle bundleWithPath:scratch].sharedSupportURL.lastPathComponent, @"SharedSupport");
    });
}

TEST(flat_bundle_describes_itself) {
    with_files(^{
        CHECK([@{@"CFBundleDevelopmentRegion" : @"fr"} writeToFile:path(@"Info.plist") atomically:NO]);
        NSBundle *bundle = [NSBundle bundleWithPath:scratch];
        CHECK_OBJECT(bundle.resourcePath, bundle.bundlePath);
        CHECK_OBJECT(bundle.localizations, @[ @"fr" ]);
        CHECK(![bundle URLForAuxiliaryExecutable:@"none"]);
        CHECK_ERROR(NSFileNoSuchFileError, [bundle loadAndReturnError:&error]);
    });
    NSBundle *main = NSBundle.mainBundle;
    CHECK_OBJECT([main pathForResource:main.executablePath.lastPathComponent ofType:nil], main.executablePath);
    CHECK([main loadAndReturnError:NULL]);
}

TEST(streams_append_and_pair) {
    with_files(^{
        NSOutputStream *output = [NSOutputStream outputStreamWithURL:url(@"a.txt") append:YES];
        [output open];
        CHECK_EQ([output write:(const uint8_t *)"!" maxLength:1], 1);
        [output close];
        CHECK_OBJECT(text_of(@"a.txt"), @"a.txt!");
    });
    NSInputStream *input;
    NSOutputStream *output;
    [NSStream getBoundStreamsWithBufferSize:16 inputStream:&input outputStream:&output];
    [input open];
    [output open];
    uint8_t byte = 0;
    [output write:(const uint8_t *)"x" maxLength:1];
    CHECK_EQ([input read:&byte maxLength:1], 1);
    CHECK_EQ(byte, 'x');
}

TEST(absent_attributes_are_zero_and_change_nothing) {
    CHECK(!@{}.fileSize && !@{}.filePosixPermissions && !@{}.fileSystemNumber);
    with_files(^{
        CHECK([FILES setAttributes:@{NSFileModificationDate : NSDate.date} ofItemAtPath:path(@"a.txt") error:NULL]);
        CHECK([FILES attributesOfItemAtPath:path(@"a.txt") error:NULL].filePosixPermissions & 0400);
    });
}

TEST(null_device_seeks) { CHECK_EQ([NSFileHandle.fileHandleWithNullDevice seekToEndOfFile], 0); }

TEST(user_has_a_name_and_a_home) {
    CHECK_OBJECT(NSProcessInfo.processInfo.userName, NSUserName());
    CHECK_OBJECT(FILES.homeDirectoryForCurrentUser.path, NSHomeDirectory());
}
