// What Base's file manager lacks.
#import <Foundation/NSFileManager.h>

GS_EXPORT NSString *const NSFileBusy;

typedef NS_OPTIONS(NSUInteger, NSFileManagerItemReplacementOptions) {
    NSFileManagerItemReplacementUsingNewMetadataOnly = 1,
    NSFileManagerItemReplacementWithoutDeletingBackupItem = 2
};

@interface NSFileManager (RussetItems)
@property(readonly, copy) NSURL *temporaryDirectory;
@property(readonly, copy) NSURL *homeDirectoryForCurrentUser;
- (NSURL *)homeDirectoryForUser:(NSString *)user;

- (NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error;
- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error;
- (BOOL)createSymbolicLinkAtURL:(NSURL *)url withDestinationURL:(NSURL *)destination error:(NSError **)error;
- (BOOL)linkItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error;
- (BOOL)linkItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error;

/// Both items must be on one file system.
- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)result
                   error:(NSError **)error;
@end

@interface NSDirectoryEnumerator (RussetLevels)
/// How deep the last item lies: 1 for the folder's own items.
@property(readonly) NSUInteger level;
- (void)skipDescendants;
@end
