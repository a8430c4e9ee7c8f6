// Makes ICU's date formatter from all of an NSDateFormatter's settings, and formats and parses with it.
#include "formatters.h"
#include "icu_calls.h"

#include <unicode/udat.h>

enum { START_OF_1950 = -631152000, START_OF_2000 = 946684800 };

@interface NSDateFormatter (Base)
- (void)_resetUDateFormat;
- (NSArray *)_getSymbols:(NSInteger)type;
@end

NSString *remedy_date_pattern(UDateFormat *format) {
    return icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return udat_toPattern(format, false, buffer, capacity, status);
    });
}

NSString *remedy_iso8601_pattern(NSISO8601DateFormatOptions options) {
    bool weeks = options & NSISO8601DateFormatWithWeekOfYear, months = options & NSISO8601DateFormatWithMonth;
    NSMutableArray *parts = [NSMutableArray array];
    if (options & NSISO8601DateFormatWithYear) [parts addObject:weeks ? @"YYYY" : @"yyyy"];
    if (months) [parts addObject:@"MM"];
    if (weeks) [parts addObject:@"'W'ww"];
    if (options & NSISO8601DateFormatWithDay) [parts addObject:weeks ? @"ee" : months ? @"dd" : @"DDD"];
    NSMutableString *pattern = [NSMutableString string];
    [pattern
        setString:[parts componentsJoinedByString:options & NSISO8601DateFormatWithDashSeparatorInDate ? @"-" : @""]];
    if (options & NSISO8601DateFormatWithTime) {
        if (parts.count)
            [pattern appendString:options & NSISO8601DateFormatWithSpaceBetweenDateAndTime ? @" " : @"'T'"];
        [pattern appendString:options & NSISO8601DateFormatWithColonSeparatorInTime ? @"HH:mm:ss" : @"HHmmss"];
        if (options & NSISO8601DateFormatWithFractionalSeconds) [pattern appendString:@".SSS"];
    }
    if (options & NSISO8601DateFormatWithTimeZone)
        [pattern appendString:options & NSISO8601DateFormatWithColonSeparatorInTimeZone ? @"XXXXX" : @"XXXX"];
    return pattern;
}

static UDateFormatStyle icu_style(NSDateFormatterStyle style) {
    static const UDateFormatStyle styles[] = {UDAT_NONE, UDAT_SHORT, UDAT_MEDIUM, UDAT_LONG, UDAT_FULL};
    return style <= NSDateFormatterFullStyle ? styles[style] : UDAT_NONE;
}

// Since version 72, ICU puts a narrow space before AM and PM, where programs expect a plain one.
static void widen_spaces(UDateFormat *format) {
    NSString *pattern = [remedy_date_pattern(format) stringByReplacingOccurrencesOfString:@"\u202F" withString:@" "];
    if (pattern) udat_applyPattern(format, false, ICU_TEXT(pattern));
}

// ICU's lists of weekdays start with an unused entry.
static void set_symbols(UDateFormat *format, UDateFormatSymbolType type, NSArray *symbols) {
    int32_t index = symbols.count == 7 && udat_countSymbols(format, type) == 8;
    for (NSString *symbol in symbols) {
        UErrorCode status = U_ZERO_ERROR;
        udat_setSymbols(format, type, index++, ICU_TEXT(symbol), &status);
    }
}

static void apply_settings(UDateFormat *format, NSDictionary *settings) {
    UErrorCode status = U_ZERO_ERROR;
    UCalendar *calendar = ucal_clone(udat_getCalendar(format), &status);
    NSCalendar *chosen = settings[@"calendar"];
    if (chosen) {
        ucal_setAttribute(calendar, UCAL_FIRST_DAY_OF_WEEK, (int32_t)chosen.firstWeekday);
        ucal_setAttribute(calendar, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK, (int32_t)chosen.minimumDaysInFirstWeek);
    }
    ucal_setAttribute(calendar, UCAL_LENIENT, [settings[@"lenient"] boolValue]);
    if (settings[@"gregorianStartDate"])
        ucal_setGregorianChange(calendar, icu_date(settings[@"gregorianStartDate"]), &(UErrorCode){U_ZERO_ERROR});
    udat_setCalendar(format, calendar);
    ucal_close(calendar);
    NSDate *century = settings[@"twoDigitStartDate"] ?: [NSDate dateWithTimeIntervalSince1970:START_OF_1950];
    udat_set2DigitYearStart(format, icu_date(century), &status);
    if ([settings[@"relative"] boolValue])
        udat_setContext(format, UDISPCTX_CAPITALIZATION_FOR_BEGINNING_OF_SENTENCE, &status);
    for (id key in settings)
        if ([key isKindOfClass:NSNumber.class]) set_symbols(format, [key intValue], settings[key]);
}

@implementation NSDateFormatter (RussetSettings)

- (void *)_openWithPattern:(NSString *)pattern {
    UDateFormatStyle time = icu_style(self.timeStyle), date = icu_style(self.dateStyle);
    if (!pattern && time == UDAT_NONE && date == UDAT_NONE) pattern = @"";
    if (self.doesRelativeDateFormatting && date != UDAT_NONE) date |= UDAT_RELATIVE;
    struct icu_locale locale =
        icu_locale(self.locale.localeIdentifier, [self._settings[@"calendar"] calendarIdentifier]);
    NSString *zone = self.timeZone.name;
    UErrorCode status = U_ZERO_ERROR;
    UDateFormat *format = udat_open(pattern ? UDAT_PATTERN : time, pattern ? UDAT_PATTERN : date, locale.name,
                                    ICU_TEXT(zone), ICU_TEXT(pattern), &status);
    if (U_FAILURE(status))
        [NSException raise:NSInvalidArgumentException
                    format:@"ICU cannot format dates for the locale %s: %s", locale.name, u_errorName(status)];
    if (!pattern) widen_spaces(format);
    apply_settings(format, self._settings);
    return format;
}

- (NSString *)stringFromDate:(NSDate *)date {
    if (!date) return nil;
    return icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return udat_format(self._icuFormatter, icu_date(date), buffer, capacity, NULL, status);
    });
}

- (NSDate *)dateFromString:(NSString *)string {
    NSDate *date = nil;
    [self getObjectValue:&date forString:string range:NULL error:NULL];
    return date;
}

// What the text leaves out comes from the default date, or else from the start of the year 2000.
- (BOOL)getObjectValue:(id *)value forString:(NSString *)string range:(NSRange *)range error:(NSError **)error {
    NSString *text = range ? [string substringWithRange:*range] : string;
    UErrorCode status = U_ZERO_ERROR;
    UCalendar *calendar = ucal_clone(udat_getCalendar(self._icuFormatter), &status);
    NSDate *start = self.defaultDate;
    if (!start) {
        start = [NSDate dateWithTimeIntervalSince1970:START_OF_2000];
        start = [start dateByAddingTimeInterval:(double)-[self.timeZone secondsFromGMTForDate:start]];
    }
    ucal_setMillis(calendar, icu_date(start), &status);
    int32_t end = 0;
    udat_parseCalendar(self._icuFormatter, calendar, ICU_TEXT(text), &end, &status);
    UDate date = ucal_getMillis(calendar, &status);
    ucal_close(calendar);
    if (U_FAILURE(status) || !end || !(range || formatter_read_all(text, end))) return formatter_refuse(string, error);
    if (range) range->length = end;
    if (value) *value = date_from_icu(date);
    return YES;
}

- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields {
    self.dateFormat = [NSDateFormatter dateFormatFromTemplate:fields options:0 locale:self.locale];
}

FORMATTER_SETTING(NSDate *, defaultDate, setDefaultDate, nil)
FORMATTER_SETTING(NSDate *, gregorianStartDate, setGregorianStartDate, nil, [self _resetUDateFormat])
FORMATTER_SETTING(NSCalendar *, calendar, setCalendar, [self.locale objectForKey:NSLocaleCalendar],
                  [self _resetUDateFormat])

- (void)_keep:(id)value as:(id)key {
    if (value)
        self._settings[key] = [[value copy] autorelease];
    else
        [self._settings removeObjectForKey:key];
    [self _resetUDateFormat];
}

- (void)setTwoDigitStartDate:(NSDate *)date {
    [self _keep:date as:@"twoDigitStartDate"];
}

- (BOOL)isLenient {
    return [self._settings[@"lenient"] boolValue];
}

- (void)setLenient:(BOOL)flag {
    [self _keep:@(flag) as:@"lenient"];
}

- (BOOL)doesRelativeDateFormatting {
    return [self._settings[@"relative"] boolValue];
}

- (void)setDoesRelativeDateFormatting:(BOOL)flag {
    [self _keep:@(flag) as:@"relative"];
}

// Base's setters of symbols all come here.
- (void)_setSymbols:(NSArray *)symbols /* no keyword */:(NSInteger)type {
    [self _keep:symbols as:@(type)];
}

- (void)setAMSymbol:(NSString *)symbol {
    [self _keep:@[ symbol ?: @"", self.PMSymbol ] as:@(UDAT_AM_PMS)];
}

- (void)setPMSymbol:(NSString *)symbol {
    [self _keep:@[ self.AMSymbol, symbol ?: @"" ] as:@(UDAT_AM_PMS)];
}

- (NSArray *)veryShortWeekdaySymbols {
    return [[self _getSymbols:UDAT_NARROW_WEEKDAYS] subarrayWithRange:NSMakeRange(1, 7)];
}

- (void)setVeryShortWeekdaySymbols:(NSArray *)symbols {
    [self _keep:symbols as:@(UDAT_NARROW_WEEKDAYS)];
}

@end
