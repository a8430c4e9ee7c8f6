// Code asks for the system's version to learn which API it may call, so the answer is not Linux's.
#import <Foundation/Foundation.h>

double NSFoundationVersionNumber = 1677.104;

@implementation NSProcessInfo (RussetVersion)

- (NSOperatingSystemVersion)operatingSystemVersion {
    return (NSOperatingSystemVersion){10, 15, 7};
}

- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version {
    NSOperatingSystemVersion own = self.operatingSystemVersion;
    if (own.majorVersion != version.majorVersion) return own.majorVersion > version.majorVersion;
    if (own.minorVersion != version.minorVersion) return own.minorVersion > version.minorVersion;
    return own.patchVersion >= version.patchVersion;
}

@end
