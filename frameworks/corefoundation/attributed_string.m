// Text with attributes.
#include "bridge.h"

DEFINE_TYPE_ID(AttributedString)

CFAttributedStringRef CFAttributedStringCreate(CFAllocatorRef allocator, CFStringRef text, CFDictionaryRef attributes) {
    return POOLED((void *)[[NSAttributedString alloc] initWithString:(NSString *)text attributes:(id)attributes]);
}

CFMutableAttributedStringRef CFAttributedStringCreateMutableCopy(CFAllocatorRef allocator, CFIndex limit,
                                                                 CFAttributedStringRef string) {
    return POOLED((void *)[(NSAttributedString *)string mutableCopy]);
}

CFIndex CFAttributedStringGetLength(CFAttributedStringRef string) {
    return (CFIndex)POOLED([(NSAttributedString *)string length]);
}

CFStringRef CFAttributedStringGetString(CFAttributedStringRef string) {
    return KEPT(string, [(NSAttributedString *)string string]);
}

CFTypeRef CFAttributedStringGetAttribute(CFAttributedStringRef string, CFIndex index, CFStringRef name, CFRange *run) {
    @autoreleasepool {
        NSRange range;
        id value = [(NSAttributedString *)string attribute:(NSString *)name atIndex:index effectiveRange:&range];
        if (run) *run = cf_range(range);
        return value;
    }
}

void CFAttributedStringSetAttribute(CFMutableAttributedStringRef string, CFRange range, CFStringRef name,
                                    CFTypeRef value) {
    @autoreleasepool {
        [(NSMutableAttributedString *)string addAttribute:(NSString *)name value:(id)value range:ns_range(range)];
    }
}

void CFAttributedStringReplaceString(CFMutableAttributedStringRef string, CFRange range, CFStringRef text) {
    @autoreleasepool {
        [(NSMutableAttributedString *)string replaceCharactersInRange:ns_range(range) withString:(NSString *)text];
    }
}
