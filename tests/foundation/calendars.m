// test: foundation arc once
// Calendars, time zones and locales.
#include "objects.h"
#include "seeded.h"

static NSCalendar *calendar_of(NSString *kind, NSString *zone) {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:kind];
    calendar.locale = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    calendar.timeZone = [NSTimeZone timeZoneWithName:zone];
    return calendar;
}

// In 2021, its clocks went from 2:00 to 3:00 on 28 March, and back from 3:00 to 2:00 on 31 October.
static NSCalendar *oslo(void) { return calendar_of(NSCalendarIdentifierGregorian, @"Europe/Oslo"); }

static NSDate *utc(NSString *text) { return [NSDate dateWithString:[text stringByAppendingString:@":00 +0000"]]; }

static NSDateComponents *parts(NSDictionary *values) {
    NSDateComponents *components = [NSDateComponents new];
    [components setValuesForKeysWithDictionary:values];
    return components;
}

TEST(components_give_the_date_back) {
    seeded_begin();
    for (NSString *kind in @[ @"gregorian", @"iso8601", @"hebrew", @"chinese", @"islamic-umalqura", @"japanese" ]) {
        NSCalendar *calendar = calendar_of(kind, @"Asia/Kolkata");
        for (int i = 0; i < 20; i++) {
            NSDate *date = [NSDate dateWithTimeIntervalSince1970:(double)random_below(1600000000) + 0.25], *start;
            CHECK_OBJECT([calendar componentsInTimeZone:calendar.timeZone fromDate:date].date, date);
            NSTimeInterval length;
            CHECK([calendar rangeOfUnit:NSCalendarUnitMonth startDate:&start interval:&length forDate:date]);
            CHECK_EQ([calendar component:NSCalendarUnitDay fromDate:start], 1);
            CHECK([date timeIntervalSinceDate:start] >= 0 && [date timeIntervalSinceDate:start] < length);
        }
    }
    CHECK(![NSCalendar calendarWithIdentifier:@"martian"]);
    CHECK_OBJECT([oslo() dateFromComponents:parts(
                                                @{@"yearForWeekOfYear" : @2021,
                                                  @"weekOfYear" : @1,
                                                  @"weekday" : @2})],
                 utc(@"2020-12-27 23:00"));
}

TEST(units_have_their_true_lengths) {
    NSCalendar *calendar = oslo();
    NSDate *date = utc(@"2021-03-28 12:00"), *start;
    NSTimeInterval length;
    [calendar rangeOfUnit:NSCalendarUnitDay startDate:&start interval:&length forDate:date];
    CHECK_OBJECT(start, utc(@"2021-03-27 23:00"));
    CHECK_EQ(length, 23 * 3600);
    CHECK_EQ(
        [calendar rangeOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitMonth forDate:utc(@"2020-02-05 00:00")].length,
        29);
    CHECK_EQ([calendar rangeOfUnit:NSCalendarUnitYear inUnit:NSCalendarUnitDay forDate:date].location, NSNotFound);
    CHECK_EQ([calendar ordinalityOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitYear forDate:date], 87);
    CHECK_EQ([calendar ordinalityOfUnit:NSCalendarUnitWeekday inUnit:NSCalendarUnitMonth forDate:date], 4);
    CHECK_EQ([calendar ordinalityOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitEra forDate:utc(@"2001-01-01 12:00")],
             730488);
    CHECK_EQ([calendar minimumRangeOfUnit:NSCalendarUnitDay].length, 28);
    CHECK([calendar isDate:date inSameDayAsDate:start] && [calendar isDateInWeekend:date]);
    CHECK_EQ([calendar compareDate:date toDate:utc(@"2021-03-31 22:00") toUnitGranularity:NSCalendarUnitQuarter],
             NSOrderedAscending);
    [calendar nextWeekendStartDate:&start interval:&length options:0 afterDate:date];
    CHECK_OBJECT(start, utc(@"2021-04-02 22:00"));
}

TEST(arithmetic) {
    NSDate *date = [utc(@"2021-01-31 12:00") dateByAddingTimeInterval:0x1p-12];
    CHECK_OBJECT([oslo() dateByAddingUnit:NSCalendarUnitQuarter value:1 toDate:date options:0],
                 [utc(@"2021-04-30 11:00") dateByAddingTimeInterval:0x1p-12]);
    CHECK_OBJECT([oslo() dateByAddingUnit:NSCalendarUnitSecond value:1L << 32 toDate:date options:0],
                 [date dateByAddingTimeInterval:0x1p32]);
    CHECK_OBJECT([oslo() components:NSCalendarUnitMonth | NSCalendarUnitDay | NSCalendarUnitMinute
                           fromDate:utc(@"2021-01-10 00:00")
                             toDate:utc(@"2021-02-12 01:30")
                            options:0],
                 parts(
                     @{@"month" : @1,
                       @"day" : @2,
                       @"minute" : @90}));
}

static NSDate *next(NSString *after, NSDictionary *values, NSCalendarOptions options) {
    return [oslo() nextDateAfterDate:utc(after) matchingComponents:parts(values) options:options];
}

TEST(matching_copes_with_missing_and_repeated_times) {
    NSDictionary *night = @{@"hour" : @2, @"minute" : @30};
    NSString *spring = @"2021-03-27 12:00", *autumn = @"2021-10-30 12:00";
    CHECK_OBJECT(next(spring, night, NSCalendarMatchStrictly), utc(@"2021-03-29 00:30"));
    CHECK_OBJECT(next(spring, night, NSCalendarMatchNextTime), utc(@"2021-03-28 01:00"));
    CHECK_OBJECT(next(spring, night, NSCalendarMatchNextTimePreservingSmallerUnits), utc(@"2021-03-28 01:30"));
    CHECK_OBJECT(next(spring, night, NSCalendarMatchPreviousTimePreservingSmallerUnits), utc(@"2021-03-28 00:30"));
    CHECK_OBJECT(next(autumn, night, NSCalendarMatchNextTime), utc(@"2021-10-31 00:30"));
    CHECK_OBJECT(next(autumn, night, NSCalendarMatchNextTime | NSCalendarMatchLast), utc(@"2021-10-31 01:30"));
    CHECK_OBJECT(next(
                     spring,
                     @{@"day" : @13,
                       @"weekday" : @6},
                     NSCalendarMatchStrictly | NSCalendarSearchBackwards),
                 utc(@"2020-11-12 23:00"));
    CHECK_OBJECT(next(
                     @"2021-04-02 00:00",
                     @{@"day" : @31}, NSCalendarMatchNextTime),
                 utc(@"2021-04-30 22:00"));
    CHECK(!next(
              spring,
              @{@"month" : @4,
                @"day" : @31},
              NSCalendarMatchStrictly) &&
          !next(
              spring,
              @{@"minute" : @60}, NSCalendarMatchNextTime));
    CHECK_RAISES(NSInvalidArgumentException, next(spring, night, 0));
    CHECK_OBJECT([oslo() dateBySettingHour:0 minute:0 second:0 ofDate:utc(spring) options:0], utc(@"2021-03-26 23:00"));
}

TEST(calendars_and_components_are_values) {
    NSCalendar *calendar = oslo(), *copy = [calendar copy];
    copy.locale = [NSLocale localeWithLocaleIdentifier:@"nb_NO"];
    CHECK(calendar.firstWeekday == 1 && copy.firstWeekday == 2 && ![calendar isEqual:@1]);
    CHECK_OBJECT(copy.monthSymbols[4], @"mai");
    copy.firstWeekday = 4;
    NSDateComponents *original = parts(
                         @{@"year" : @2021,
                           @"month" : @2,
                           @"day" : @28,
                           @"calendar" : copy}),
                     *changed = [original copy];
    changed.day = 29;
    CHECK(original.validDate && !changed.validDate);
    CHECK_OBJECT([NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:original]],
                 original);
}

TEST_WITH_ENV(time_zones, "TZ=Asia/Tokyo") {
    CHECK_OBJECT(utc(@"2021-01-02 03:04").description, @"2021-01-02 03:04:00 +0000");
    CHECK_OBJECT([NSTimeZone timeZoneWithName:@"GMT+3"].name, @"GMT+0300");
    CHECK_OBJECT([NSTimeZone timeZoneForSecondsFromGMT:0].name, @"GMT");
    CHECK_OBJECT([NSTimeZone timeZoneWithName:@"UTC-5:30"].name, @"GMT-0530");
    CHECK_EQ([[NSTimeZone timeZoneWithName:@"JST"] secondsFromGMT], 9 * 3600);
    CHECK_OBJECT([oslo().timeZone localizedName:NSTimeZoneNameStyleGeneric locale:oslo().locale],
                 @"Central European Time");
    NSTimeZone.abbreviationDictionary = @{@"HOME" : @"Europe/Oslo"};
    CHECK_OBJECT([NSTimeZone timeZoneWithAbbreviation:@"HOME"], oslo().timeZone);
}

TEST(a_date_may_be_compared_with_nil) {
    NSDate *date = NSDate.date, *none = nil;
    CHECK(isnan([date timeIntervalSinceDate:none]) && [date laterDate:none] == date &&
          [date compare:none] == NSOrderedSame);
}

TEST(locales) {
    CHECK_OBJECT(
        ([NSLocale localeIdentifierFromComponents:@{NSLocaleLanguageCode : @"nb", NSLocaleCurrencyCode : @"EUR"}]),
        @"nb@currency=EUR");
    NSLocale *english = oslo().locale, *german = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    CHECK_OBJECT((@[ german.decimalSeparator, german.currencyCode, german.calendarIdentifier ]),
                 @[ @",", @"EUR", @"gregorian" ]);
    CHECK(german.usesMetricSystem && !english.usesMetricSystem);
    CHECK_OBJECT([german localizedStringForCountryCode:@"NO"], @"Norwegen");
    CHECK_OBJECT([english localizedStringForScriptCode:@"Cyrl"], @"Cyrillic");
    CHECK_OBJECT([english localizedStringForCalendarIdentifier:@"hebrew"], @"Hebrew Calendar");
    CHECK_OBJECT([english localizedStringForCurrencyCode:@"EUR"], @"Euro");
    CHECK_OBJECT(NSLocale.systemLocale.localeIdentifier, @"");
}
