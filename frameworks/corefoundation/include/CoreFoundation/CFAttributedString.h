// Text with attributes: NSAttributedString and NSMutableAttributedString.
#ifndef RUSSET_COREFOUNDATION_CFATTRIBUTEDSTRING_H
#define RUSSET_COREFOUNDATION_CFATTRIBUTEDSTRING_H

#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFString.h>

_CF_BEGIN

typedef const struct CF_BRIDGED_TYPE(NSAttributedString) __CFAttributedString *CFAttributedStringRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(NSMutableAttributedString) __CFAttributedString *CFMutableAttributedStringRef;

CF_EXPORT CFTypeID CFAttributedStringGetTypeID(void);
CF_EXPORT CFAttributedStringRef CFAttributedStringCreate(CFAllocatorRef allocator, CFStringRef text,
                                                         CFDictionaryRef attributes);
CF_EXPORT CFMutableAttributedStringRef CFAttributedStringCreateMutableCopy(CFAllocatorRef allocator, CFIndex limit,
                                                                           CFAttributedStringRef string);
CF_EXPORT CFIndex CFAttributedStringGetLength(CFAttributedStringRef string);
CF_EXPORT CFStringRef CFAttributedStringGetString(CFAttributedStringRef string);
CF_EXPORT CFTypeRef CFAttributedStringGetAttribute(CFAttributedStringRef string, CFIndex index, CFStringRef name,
                                                   CFRange *run);
CF_EXPORT void CFAttributedStringSetAttribute(CFMutableAttributedStringRef string, CFRange range, CFStringRef name,
                                              CFTypeRef value);
CF_EXPORT void CFAttributedStringReplaceString(CFMutableAttributedStringRef string, CFRange range, CFStringRef text);

_CF_END

#endif
