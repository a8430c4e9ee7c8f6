// Bundles.
#include "bridge.h"

const CFStringRef kCFBundleInfoDictionaryVersionKey = (CFStringRef) @"CFBundleInfoDictionaryVersion";
const CFStringRef kCFBundleExecutableKey = (CFStringRef) @"CFBundleExecutable";
const CFStringRef kCFBundleIdentifierKey = (CFStringRef) @"CFBundleIdentifier";
const CFStringRef kCFBundleVersionKey = (CFStringRef) @"CFBundleVersion";
const CFStringRef kCFBundleDevelopmentRegionKey = (CFStringRef) @"CFBundleDevelopmentRegion";
const CFStringRef kCFBundleNameKey = (CFStringRef) @"CFBundleName";
const CFStringRef kCFBundleLocalizationsKey = (CFStringRef) @"CFBundleLocalizations";

DEFINE_TYPE_ID(Bundle)

static NSURL *url_of(NSString *path) { return path ? [NSURL fileURLWithPath:path] : nil; }

CFBundleRef CFBundleGetMainBundle(void) { return POOLED((void *)[NSBundle mainBundle]); }

CFBundleRef CFBundleGetBundleWithIdentifier(CFStringRef identifier) {
    return POOLED((void *)[NSBundle bundleWithIdentifier:(NSString *)identifier]);
}

CFBundleRef CFBundleCreate(CFAllocatorRef allocator, CFURLRef url) {
    return CREATED([NSBundle bundleWithURL:(NSURL *)url]);
}
CFStringRef CFBundleGetIdentifier(CFBundleRef bundle) { return KEPT(bundle, [(NSBundle *)bundle bundleIdentifier]); }
CFDictionaryRef CFBundleGetInfoDictionary(CFBundleRef bundle) {
    return KEPT(bundle, [(NSBundle *)bundle infoDictionary]);
}
CFURLRef CFBundleCopyBundleURL(CFBundleRef bundle) { return CREATED(url_of([(NSBundle *)bundle bundlePath])); }
CFURLRef CFBundleCopyExecutableURL(CFBundleRef bundle) { return CREATED(url_of([(NSBundle *)bundle executablePath])); }
CFURLRef CFBundleCopyResourcesDirectoryURL(CFBundleRef bundle) {
    return CREATED(url_of([(NSBundle *)bundle resourcePath]));
}

CFTypeRef CFBundleGetValueForInfoDictionaryKey(CFBundleRef bundle, CFStringRef key) {
    return KEPT(bundle, [(NSBundle *)bundle objectForInfoDictionaryKey:(NSString *)key]);
}

CFURLRef CFBundleCopyResourceURL(CFBundleRef bundle, CFStringRef name, CFStringRef type, CFStringRef folder) {
    return CREATED(url_of([(NSBundle *)bundle pathForResource:(id)name ofType:(id)type inDirectory:(id)folder]));
}

CFStringRef CFBundleCopyLocalizedString(CFBundleRef bundle, CFStringRef key, CFStringRef fallback, CFStringRef table) {
    return CREATED([(NSBundle *)bundle localizedStringForKey:(id)key value:(id)fallback table:(id)table]);
}
