// What Base lacks for locales and time zones.
#import <Foundation/NSDictionary.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSTimeZone.h>

@interface NSLocale (RussetValues)
@property(readonly, copy) NSString *regionCode;
@property(readonly, copy) NSString *decimalSeparator;
@property(readonly, copy) NSString *groupingSeparator;
@property(readonly, copy) NSString *currencySymbol;
@property(readonly, copy) NSString *currencyCode;
@property(readonly, copy) NSString *quotationBeginDelimiter;
@property(readonly, copy) NSString *quotationEndDelimiter;
@property(readonly, copy) NSString *alternateQuotationBeginDelimiter;
@property(readonly, copy) NSString *alternateQuotationEndDelimiter;
@property(readonly, copy) NSString *calendarIdentifier;
@property(readonly) BOOL usesMetricSystem;

- (NSString *)localizedStringForLocaleIdentifier:(NSString *)code;
- (NSString *)localizedStringForLanguageCode:(NSString *)code;
- (NSString *)localizedStringForCountryCode:(NSString *)code;
- (NSString *)localizedStringForScriptCode:(NSString *)code;
- (NSString *)localizedStringForVariantCode:(NSString *)code;
- (NSString *)localizedStringForCalendarIdentifier:(NSString *)code;
- (NSString *)localizedStringForCollationIdentifier:(NSString *)code;
- (NSString *)localizedStringForCurrencyCode:(NSString *)code;
@end

@interface NSTimeZone (RussetNames)
@property(class, readonly, copy) NSString *timeZoneDataVersion;
@end

@interface NSTimeZone (RussetAbbreviations)
+ (void)setAbbreviationDictionary:(NSDictionary<NSString *, NSString *> *)names;
@end
