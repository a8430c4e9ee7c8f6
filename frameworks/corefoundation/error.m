// Errors.
#include "bridge.h"

// These are the texts of Base's domains and keys.
const CFErrorDomain kCFErrorDomainPOSIX = (CFStringRef) @"NSPOSIXErrorDomain";
const CFErrorDomain kCFErrorDomainOSStatus = (CFStringRef) @"NSOSStatusErrorDomain";
const CFErrorDomain kCFErrorDomainMach = (CFStringRef) @"NSMACHErrorDomain";
const CFErrorDomain kCFErrorDomainCocoa = (CFStringRef) @"NSCocoaErrorDomain";
const CFStringRef kCFErrorLocalizedDescriptionKey = (CFStringRef) @"NSLocalizedDescriptionKey";
const CFStringRef kCFErrorLocalizedFailureReasonKey = (CFStringRef) @"NSLocalizedFailureReasonErrorKey";
const CFStringRef kCFErrorLocalizedRecoverySuggestionKey = (CFStringRef) @"NSLocalizedRecoverySuggestionErrorKey";
const CFStringRef kCFErrorUnderlyingErrorKey = (CFStringRef) @"NSUnderlyingErrorKey";
const CFStringRef kCFErrorURLKey = (CFStringRef) @"NSURLErrorKey";
const CFStringRef kCFErrorFilePathKey = (CFStringRef) @"NSFilePath";
const CFStringRef kCFErrorDescriptionKey = (CFStringRef) @"NSDescription";

DEFINE_TYPE_ID(Error)

CFErrorRef CFErrorCreate(CFAllocatorRef allocator, CFErrorDomain domain, CFIndex code, CFDictionaryRef userInfo) {
    return CREATED([NSError errorWithDomain:(NSString *)domain code:code userInfo:[[(id)userInfo copy] autorelease]]);
}

CFErrorRef CFErrorCreateWithUserInfoKeysAndValues(CFAllocatorRef allocator, CFErrorDomain domain, CFIndex code,
                                                  const void *const *keys, const void *const *values, CFIndex count) {
    CFDictionaryRef userInfo = CREATED([NSDictionary dictionaryWithObjects:(const id *)values
                                                                   forKeys:(const id *)keys
                                                                     count:count]);
    CFErrorRef error = CFErrorCreate(allocator, domain, code, userInfo);
    CFRelease(userInfo);
    return error;
}

CFErrorDomain CFErrorGetDomain(CFErrorRef error) { return (CFErrorDomain)[(NSError *)error domain]; }
CFIndex CFErrorGetCode(CFErrorRef error) { return [(NSError *)error code]; }
CFDictionaryRef CFErrorCopyUserInfo(CFErrorRef error) { return CREATED([(NSError *)error userInfo] ?: @{}); }
CFStringRef CFErrorCopyFailureReason(CFErrorRef error) { return CREATED([(NSError *)error localizedFailureReason]); }
CFStringRef CFErrorCopyRecoverySuggestion(CFErrorRef error) {
    return CREATED([(NSError *)error localizedRecoverySuggestion]);
}

// kCFErrorDescriptionKey is the last resort, for an error that has nothing meant for users.
static NSString *describe(NSError *error) {
    NSDictionary *info = [error userInfo];
    NSString *detail = info[(id)kCFErrorDescriptionKey];
    if (!detail || info[NSLocalizedDescriptionKey] || [error localizedFailureReason])
        return [error localizedDescription];
    return [NSString stringWithFormat:@"%@ - %@", [error localizedDescription], detail];
}

CFStringRef CFErrorCopyDescription(CFErrorRef error) { return CREATED(describe((NSError *)error)); }
