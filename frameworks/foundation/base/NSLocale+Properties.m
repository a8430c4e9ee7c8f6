// The properties and names of locales and time zones that Base lacks.
#include "icu_calls.h"

#include <unicode/ucurr.h>

@interface NSTimeZone (Base)
- (NSString *)_seasonalName:(NSTimeZoneNameStyle)style locale:(NSLocale *)locale;
@end

@implementation NSLocale (RussetValues)

#define PROPERTY(name, key)                                                                                            \
    -(NSString *)name {                                                                                                \
        return [self objectForKey:key];                                                                                \
    }

PROPERTY(regionCode, NSLocaleCountryCode)
PROPERTY(decimalSeparator, NSLocaleDecimalSeparator)
PROPERTY(groupingSeparator, NSLocaleGroupingSeparator)
PROPERTY(currencySymbol, NSLocaleCurrencySymbol)
PROPERTY(currencyCode, NSLocaleCurrencyCode)
PROPERTY(quotationBeginDelimiter, NSLocaleQuotationBeginDelimiterKey)
PROPERTY(quotationEndDelimiter, NSLocaleQuotationEndDelimiterKey)
PROPERTY(alternateQuotationBeginDelimiter, NSLocaleAlternateQuotationBeginDelimiterKey)
PROPERTY(alternateQuotationEndDelimiter, NSLocaleAlternateQuotationEndDelimiterKey)

- (NSString *)calendarIdentifier {
    return [[self objectForKey:NSLocaleCalendar] calendarIdentifier];
}

- (BOOL)usesMetricSystem {
    return [[self objectForKey:NSLocaleUsesMetricSystem] boolValue];
}

#define DISPLAY_NAME(method, key)                                                                                      \
    -(NSString *)method : (NSString *)code {                                                                           \
        return code ? [self displayNameForKey:key value:code] : nil;                                                   \
    }

DISPLAY_NAME(localizedStringForLocaleIdentifier, NSLocaleIdentifier)
DISPLAY_NAME(localizedStringForLanguageCode, NSLocaleLanguageCode)
DISPLAY_NAME(localizedStringForCountryCode, NSLocaleCountryCode)
DISPLAY_NAME(localizedStringForScriptCode, NSLocaleScriptCode)
DISPLAY_NAME(localizedStringForVariantCode, NSLocaleVariantCode)
DISPLAY_NAME(localizedStringForCalendarIdentifier, NSLocaleCalendar)
DISPLAY_NAME(localizedStringForCollationIdentifier, NSLocaleCollationIdentifier)

- (NSString *)localizedStringForCurrencyCode:(NSString *)code {
    UErrorCode status = U_ZERO_ERROR;
    int32_t length;
    const UChar *name =
        ucurr_getName(unicode_whole(code), unicode_locale(self), UCURR_LONG_NAME, NULL, &length, &status);
    return U_SUCCESS(status) && status != U_USING_DEFAULT_WARNING ? [NSString stringWithCharacters:name length:length]
                                                                  : nil;
}

@end

@implementation NSTimeZone (RussetNames)

+ (NSString *)timeZoneDataVersion {
    return @(ucal_getTZDataVersion(&(UErrorCode){U_ZERO_ERROR}) ?: "");
}

- (NSUInteger)hash {
    return self.name.hash;
}

- (NSString *)localizedName:(NSTimeZoneNameStyle)style locale:(NSLocale *)locale {
    if (style == NSTimeZoneNameStyleGeneric || style == NSTimeZoneNameStyleShortGeneric) {
        NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
        formatter.locale = locale;
        formatter.timeZone = self;
        formatter.dateFormat = style == NSTimeZoneNameStyleGeneric ? @"vvvv" : @"v";
        return [formatter stringFromDate:NSDate.date];
    }
    return [self _seasonalName:style locale:locale];
}

@end

@implementation NSDate (RussetLocales)

- (NSString *)descriptionWithLocale:(id)locale {
    if (!locale) return self.description;
    if (![locale isKindOfClass:NSLocale.class])
        return [self descriptionWithCalendarFormat:nil timeZone:nil locale:locale];
    NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
    formatter.locale = locale;
    formatter.dateStyle = formatter.timeStyle = NSDateFormatterFullStyle;
    return [formatter stringFromDate:self];
}

@end
