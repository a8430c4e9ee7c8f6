// A target of an Xcode project.
#import "ProjectFile.h"
#import "Target.h"

@interface XcodeTarget : Target
@property(readonly) Entry *entry;

// The same objects each time.
+ (NSArray<XcodeTarget *> *)targetsOf:(ProjectFile *)file request:(Request *)request;
@end

@interface XcodeTarget (Phases)
- (void)loadPhases;
- (void)loadSynchronizedFolders;
@end

// For the category.
@interface XcodeTarget ()

// Whether something that is limited to these platforms, or to none, is built.
- (BOOL)passesFilters:(NSArray<NSString *> *)platforms;
- (BOOL)isBuiltWith:(Entry *)entry;

// The target that makes a file, in this project or in one inside it; or nil.
- (Target *)makerOf:(Entry *)reference;
@end
