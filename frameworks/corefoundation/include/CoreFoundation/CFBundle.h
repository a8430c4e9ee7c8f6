// Bundles: NSBundle.
#ifndef RUSSET_COREFOUNDATION_CFBUNDLE_H
#define RUSSET_COREFOUNDATION_CFBUNDLE_H

#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFURL.h>

_CF_BEGIN

typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFBundle *CFBundleRef;

CF_EXPORT const CFStringRef kCFBundleInfoDictionaryVersionKey, kCFBundleExecutableKey, kCFBundleIdentifierKey,
    kCFBundleVersionKey, kCFBundleDevelopmentRegionKey, kCFBundleNameKey, kCFBundleLocalizationsKey;

CF_EXPORT CFTypeID CFBundleGetTypeID(void);
CF_EXPORT CFBundleRef CFBundleGetMainBundle(void);
CF_EXPORT CFBundleRef CFBundleGetBundleWithIdentifier(CFStringRef identifier);
CF_EXPORT CFBundleRef CFBundleCreate(CFAllocatorRef allocator, CFURLRef url);

CF_EXPORT CFStringRef CFBundleGetIdentifier(CFBundleRef bundle);
CF_EXPORT CFDictionaryRef CFBundleGetInfoDictionary(CFBundleRef bundle);
CF_EXPORT CFTypeRef CFBundleGetValueForInfoDictionaryKey(CFBundleRef bundle, CFStringRef key);
CF_EXPORT CFURLRef CFBundleCopyBundleURL(CFBundleRef bundle);
CF_EXPORT CFURLRef CFBundleCopyExecutableURL(CFBundleRef bundle);
CF_EXPORT CFURLRef CFBundleCopyResourcesDirectoryURL(CFBundleRef bundle);
CF_EXPORT CFURLRef CFBundleCopyResourceURL(CFBundleRef bundle, CFStringRef name, CFStringRef type, CFStringRef folder);
CF_EXPORT CFStringRef CFBundleCopyLocalizedString(CFBundleRef bundle, CFStringRef key, CFStringRef fallback,
                                                  CFStringRef table) CF_FORMAT_ARGUMENT(2);

#define CFCopyLocalizedStringWithDefaultValue(key, table, bundle, value, comment)                                      \
    CFBundleCopyLocalizedString(bundle, key, value, table)
#define CFCopyLocalizedStringFromTableInBundle(key, table, bundle, comment)                                            \
    CFBundleCopyLocalizedString(bundle, key, NULL, table)
#define CFCopyLocalizedStringFromTable(key, table, comment)                                                            \
    CFBundleCopyLocalizedString(CFBundleGetMainBundle(), key, NULL, table)
#define CFCopyLocalizedString(key, comment) CFCopyLocalizedStringFromTable(key, NULL, comment)

_CF_END

#endif
