// Locales.
#include "bridge.h"

// These are the texts of Base's keys.
const CFLocaleKey kCFLocaleIdentifier = (CFLocaleKey) @"kCFLocaleIdentifierKey";
const CFLocaleKey kCFLocaleLanguageCode = (CFLocaleKey) @"kCFLocaleLanguageCodeKey";
const CFLocaleKey kCFLocaleCountryCode = (CFLocaleKey) @"kCFLocaleCountryCodeKey";
const CFLocaleKey kCFLocaleScriptCode = (CFLocaleKey) @"kCFLocaleScriptCodeKey";
const CFLocaleKey kCFLocaleVariantCode = (CFLocaleKey) @"kCFLocaleVariantCodeKey";
const CFLocaleKey kCFLocaleUsesMetricSystem = (CFLocaleKey) @"kCFLocaleUsesMetricSystemKey";
const CFLocaleKey kCFLocaleMeasurementSystem = (CFLocaleKey) @"kCFLocaleMeasurementSystemKey";
const CFLocaleKey kCFLocaleDecimalSeparator = (CFLocaleKey) @"kCFLocaleDecimalSeparatorKey";
const CFLocaleKey kCFLocaleGroupingSeparator = (CFLocaleKey) @"kCFLocaleGroupingSeparatorKey";
const CFLocaleKey kCFLocaleCurrencySymbol = (CFLocaleKey) @"kCFLocaleCurrencySymbolKey";
const CFLocaleKey kCFLocaleCurrencyCode = (CFLocaleKey) @"currency";

DEFINE_TYPE_ID(Locale)

CFLocaleRef CFLocaleGetSystem(void) { return KEPT([NSLocale class], [NSLocale systemLocale]); }
CFLocaleRef CFLocaleCopyCurrent(void) { return CREATED([NSLocale currentLocale]); }
CFLocaleRef CFLocaleCreateCopy(CFAllocatorRef allocator, CFLocaleRef locale) {
    return POOLED((void *)[(id)locale copy]);
}
CFArrayRef CFLocaleCopyAvailableLocaleIdentifiers(void) { return CREATED([NSLocale availableLocaleIdentifiers]); }
CFArrayRef CFLocaleCopyPreferredLanguages(void) { return CREATED([NSLocale preferredLanguages]); }
CFArrayRef CFLocaleCopyISOLanguageCodes(void) { return CREATED([NSLocale ISOLanguageCodes]); }
CFArrayRef CFLocaleCopyISOCountryCodes(void) { return CREATED([NSLocale ISOCountryCodes]); }

CFLocaleRef CFLocaleCreate(CFAllocatorRef allocator, CFLocaleIdentifier identifier) {
    return CREATED([NSLocale localeWithLocaleIdentifier:(NSString *)identifier]);
}

CFLocaleIdentifier CFLocaleGetIdentifier(CFLocaleRef locale) {
    return KEPT(locale, [(NSLocale *)locale localeIdentifier]);
}

CFTypeRef CFLocaleGetValue(CFLocaleRef locale, CFLocaleKey key) {
    return KEPT(locale, [(NSLocale *)locale objectForKey:(NSString *)key]);
}

CFStringRef CFLocaleCopyDisplayNameForPropertyValue(CFLocaleRef locale, CFLocaleKey key, CFStringRef value) {
    return CREATED([(NSLocale *)locale displayNameForKey:(NSString *)key value:(NSString *)value]);
}

CFDictionaryRef CFLocaleCreateComponentsFromLocaleIdentifier(CFAllocatorRef allocator, CFLocaleIdentifier identifier) {
    return CREATED([NSLocale componentsFromLocaleIdentifier:(NSString *)identifier]);
}

CFLocaleIdentifier CFLocaleCreateLocaleIdentifierFromComponents(CFAllocatorRef allocator, CFDictionaryRef components) {
    return CREATED([NSLocale localeIdentifierFromComponents:(NSDictionary *)components]);
}
