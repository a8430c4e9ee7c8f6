// Which release this is. As in <Availability.h>, Russet answers as macOS 10.15.
#import <Foundation/NSProcessInfo.h>

GS_EXPORT double NSFoundationVersionNumber;

typedef struct {
    NSInteger majorVersion, minorVersion, patchVersion;
} NSOperatingSystemVersion;

@interface NSProcessInfo (RussetVersion)
@property(readonly) NSOperatingSystemVersion operatingSystemVersion;
- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version;
@end
