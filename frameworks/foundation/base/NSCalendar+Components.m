// Dates to and from their components, and arithmetic with components.
#include "calendar.h"

const struct calendar_unit calendar_units[] = {
    {NSCalendarUnitEra, UCAL_ERA, "era"},
    {NSCalendarUnitYear, UCAL_YEAR, "year"},
    {NSCalendarUnitYearForWeekOfYear, UCAL_YEAR_WOY, "yearForWeekOfYear"},
    {NSCalendarUnitQuarter, UCAL_MONTH, "quarter"},
    {NSCalendarUnitMonth, UCAL_MONTH, "month"},
    {NSWeekCalendarUnit, UCAL_WEEK_OF_YEAR, "week"},
    {NSCalendarUnitWeekOfYear, UCAL_WEEK_OF_YEAR, "weekOfYear"},
    {NSCalendarUnitWeekOfMonth, UCAL_WEEK_OF_MONTH, "weekOfMonth"},
    {NSCalendarUnitWeekdayOrdinal, UCAL_DAY_OF_WEEK_IN_MONTH, "weekdayOrdinal"},
    {NSCalendarUnitDay, UCAL_DAY_OF_MONTH, "day"},
    {NSCalendarUnitWeekday, UCAL_DAY_OF_WEEK, "weekday"},
    {NSCalendarUnitHour, UCAL_HOUR_OF_DAY, "hour"},
    {NSCalendarUnitMinute, UCAL_MINUTE, "minute"},
    {NSCalendarUnitSecond, UCAL_SECOND, "second"},
    {NSCalendarUnitNanosecond, UCAL_MILLISECOND, "nanosecond"},
};

NSInteger calendar_value(UCalendar *calendar, NSCalendarUnit unit, UDate time) {
    ucal_setMillis(calendar, time, UNCHECKED);
    FOR_EACH_UNIT(each) {
        if (each->unit != unit) continue;
        NSInteger value = ucal_get(calendar, each->field, UNCHECKED);
        return unit == NSCalendarUnitQuarter ? MIN(value / 3, 3) + 1 : value + (unit == NSCalendarUnitMonth);
    }
    return NSDateComponentUndefined;
}

// The length of a unit that is always as long, or else 0.
static NSTimeInterval seconds_in(NSCalendarUnit unit) {
    switch (unit) {
    case NSCalendarUnitHour: return 3600;
    case NSCalendarUnitMinute: return 60;
    case NSCalendarUnitSecond: return 1;
    case NSCalendarUnitNanosecond: return 1e-9;
    default: return 0;
    }
}

static NSDate *date_of(UCalendar *calendar, NSTimeInterval more, UErrorCode status) {
    UDate time = ucal_getMillis(calendar, &status);
    return U_SUCCESS(status) ? [date_from_icu(time) dateByAddingTimeInterval:more] : nil;
}

// A date can be given by its day of the month or by its week. The day wins, and the units of the other way are left
// out.
static NSCalendarUnit units_left_out(NSDateComponents *parts) {
    NSCalendarUnit units = NSCalendarUnitQuarter | NSCalendarUnitNanosecond;
    if (is_set(parts.day))
        return units | NSWeekCalendarUnit | NSCalendarUnitWeekOfYear | NSCalendarUnitWeekOfMonth |
               NSCalendarUnitWeekday | NSCalendarUnitWeekdayOrdinal |
               (is_set(parts.year) ? NSCalendarUnitYearForWeekOfYear : 0);
    return is_set(parts.yearForWeekOfYear) && is_set(parts.weekOfYear)
               ? units | NSCalendarUnitYear | NSCalendarUnitMonth
               : units;
}

static NSDate *date_with(NSCalendar *calendar, NSDateComponents *day, NSInteger era, const NSInteger time[4]) {
    day.era = era;
    day.hour = time[0];
    day.minute = time[1];
    day.second = time[2];
    day.nanosecond = time[3];
    return [calendar dateFromComponents:day];
}

@implementation NSCalendar (RussetComponents)

- (NSDateComponents *)components:(NSUInteger)units fromDate:(NSDate *)date {
    OPEN_CALENDAR(calendar, self);
    NSDateComponents *parts = [[NSDateComponents new] autorelease];
    FOR_EACH_UNIT(each) {
        if (units & each->unit)
            [parts setValue:calendar_value(calendar, each->unit, calendar_time(date)) forComponent:each->unit];
    }
    if (units & NSCalendarUnitMonth) parts.leapMonth = ucal_get(calendar, UCAL_IS_LEAP_MONTH, UNCHECKED) != 0;
    if (units & NSCalendarUnitNanosecond) parts.nanosecond = (NSInteger)(calendar_fraction(date) * 1e9);
    if (units & NSCalendarUnitCalendar) parts.calendar = [[self copy] autorelease];
    if (units & NSCalendarUnitTimeZone) parts.timeZone = self.timeZone;
    return parts;
}

- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date {
    NSCalendar *there = [[self copy] autorelease];
    there.timeZone = zone;
    return [there components:~(NSUInteger)NSWeekCalendarUnit fromDate:date];
}

static void get_four(NSCalendar *calendar, NSDate *date, const NSCalendarUnit units[4], NSInteger *const values[4]) {
    NSDateComponents *parts = [calendar components:units[0] | units[1] | units[2] | units[3] fromDate:date];
    for (int i = 0; i < 4; i++)
        if (values[i]) *values[i] = [parts valueForComponent:units[i]];
}

- (void)getEra:(NSInteger *)era
          year:(NSInteger *)year
         month:(NSInteger *)month
           day:(NSInteger *)day
      fromDate:(NSDate *)date {
    NSCalendarUnit units[] = {NSCalendarUnitEra, NSCalendarUnitYear, NSCalendarUnitMonth, NSCalendarUnitDay};
    get_four(self, date, units, (NSInteger *[]){era, year, month, day});
}

- (void)getEra:(NSInteger *)era
    yearForWeekOfYear:(NSInteger *)year
           weekOfYear:(NSInteger *)week
              weekday:(NSInteger *)day
             fromDate:(NSDate *)date {
    NSCalendarUnit units[] = {NSCalendarUnitEra, NSCalendarUnitYearForWeekOfYear, NSCalendarUnitWeekOfYear,
                              NSCalendarUnitWeekday};
    get_four(self, date, units, (NSInteger *[]){era, year, week, day});
}

- (void)getHour:(NSInteger *)hour
         minute:(NSInteger *)minute
         second:(NSInteger *)second
     nanosecond:(NSInteger *)nanosecond
       fromDate:(NSDate *)date {
    NSCalendarUnit units[] = {NSCalendarUnitHour, NSCalendarUnitMinute, NSCalendarUnitSecond, NSCalendarUnitNanosecond};
    get_four(self, date, units, (NSInteger *[]){hour, minute, second, nanosecond});
}

- (NSDate *)dateFromComponents:(NSDateComponents *)parts {
    if (!parts) return nil;
    OPEN_CALENDAR(calendar, self);
    UErrorCode status = U_ZERO_ERROR;
    if (parts.timeZone) ucal_setTimeZone(calendar, ICU_TEXT(parts.timeZone.name), &status);
    ucal_clear(calendar);
    if (!is_set(parts.year) && !is_set(parts.yearForWeekOfYear)) ucal_set(calendar, UCAL_YEAR, 1);
    NSCalendarUnit left_out = units_left_out(parts);
    FOR_EACH_UNIT(each) {
        NSInteger value = [parts valueForComponent:each->unit];
        if (!is_set(value) || each->unit & left_out) continue;
        if (value > INT32_MAX || value <= INT32_MIN) return nil;
        ucal_set(calendar, each->field, (int32_t)value - (each->unit == NSCalendarUnitMonth));
    }
    if (parts.leapMonth) ucal_set(calendar, UCAL_IS_LEAP_MONTH, 1);
    return date_of(calendar, is_set(parts.nanosecond) ? (double)parts.nanosecond / 1e9 : 0, status);
}

- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
    NSDateComponents *parts = [[NSDateComponents new] autorelease];
    parts.year = year;
    parts.month = month;
    parts.day = day;
    return date_with(self, parts, era, (NSInteger[]){hour, minute, second, nanosecond});
}

- (NSDate *)dateWithEra:(NSInteger)era
      yearForWeekOfYear:(NSInteger)year
             weekOfYear:(NSInteger)week
                weekday:(NSInteger)weekday
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
    NSDateComponents *parts = [[NSDateComponents new] autorelease];
    parts.yearForWeekOfYear = year;
    parts.weekOfYear = week;
    parts.weekday = weekday;
    return date_with(self, parts, era, (NSInteger[]){hour, minute, second, nanosecond});
}

- (NSDate *)dateByAddingComponents:(NSDateComponents *)parts toDate:(NSDate *)date options:(NSUInteger)options {
    if (!date || !parts) return nil;
    OPEN_CALENDAR(calendar, self);
    UErrorCode status = U_ZERO_ERROR;
    ucal_setMillis(calendar, calendar_time(date), &status);
    NSTimeInterval more = calendar_fraction(date);
    bool wraps = options & NSCalendarWrapComponents;
    FOR_EACH_UNIT(each) {
        NSInteger amount = [parts valueForComponent:each->unit];
        if (!is_set(amount) || !amount) continue;
        if (each->unit == NSCalendarUnitNanosecond || (seconds_in(each->unit) && !wraps)) {
            more += (double)amount * seconds_in(each->unit);
            continue;
        }
        int32_t steps;
        if (__builtin_mul_overflow(amount, each->unit == NSCalendarUnitQuarter ? 3 : 1, &steps)) return nil;
        (wraps ? ucal_roll : ucal_add)(calendar, each->field, steps, &status);
    }
    return date_of(calendar, more, status);
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options {
    NSDateComponents *parts = [[NSDateComponents new] autorelease];
    [parts setValue:value forComponent:unit];
    return [self dateByAddingComponents:parts toDate:date options:options];
}

// Each unit, from the largest, takes as much of what is left as it can.
- (NSDateComponents *)components:(NSUInteger)units
                        fromDate:(NSDate *)from
                          toDate:(NSDate *)to
                         options:(NSUInteger)options {
    OPEN_CALENDAR(calendar, self);
    UErrorCode status = U_ZERO_ERROR;
    ucal_setMillis(calendar, calendar_time(from), &status);
    UDate goal = calendar_time(from) + trunc([to timeIntervalSinceDate:from]) * 1000;
    NSDateComponents *parts = [[NSDateComponents new] autorelease];
    FOR_EACH_UNIT(each) {
        if (!(units & each->unit)) continue;
        UDate start = ucal_getMillis(calendar, &status);
        NSInteger count;
        if (each->unit == NSCalendarUnitEra) {
            count = calendar_value(calendar, each->unit, goal) - calendar_value(calendar, each->unit, start);
            ucal_setMillis(calendar, start, &status);
        } else if (each->unit == NSCalendarUnitNanosecond) {
            double left = (goal - start) / 1000 + fmod([to timeIntervalSinceDate:from], 1);
            count = fabs(left) < 9e9 ? lround(left * 1e9) : NSDateComponentUndefined;
        } else if (seconds_in(each->unit)) {
            count = (NSInteger)((goal - start) / 1000 / seconds_in(each->unit));
            ucal_setMillis(calendar, start + (double)count * seconds_in(each->unit) * 1000, &status);
        } else {
            count = ucal_getFieldDifference(calendar, goal, each->field, &status);
        }
        if (each->unit == NSCalendarUnitQuarter) {
            count /= 3;
            ucal_setMillis(calendar, start, &status);
            ucal_add(calendar, UCAL_MONTH, (int32_t)count * 3, &status);
        }
        [parts setValue:count forComponent:each->unit];
    }
    return U_SUCCESS(status) ? parts : nil;
}

- (NSDateComponents *)components:(NSCalendarUnit)units
              fromDateComponents:(NSDateComponents *)from
                toDateComponents:(NSDateComponents *)to
                         options:(NSCalendarOptions)options {
    return [self components:units
                   fromDate:[from.calendar ?: self dateFromComponents:from]
                     toDate:[to.calendar ?: self dateFromComponents:to]
                    options:options];
}

- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)wanted {
    NSDateComponents *actual = [self components:~(NSUInteger)NSCalendarUnitCalendar fromDate:date];
    FOR_EACH_UNIT(each) {
        NSInteger value = [wanted valueForComponent:each->unit];
        if (is_set(value) && value != [actual valueForComponent:each->unit]) return NO;
    }
    return YES;
}

// The names of months, days and so on are those of a date formatter.
static NSDateFormatter *formatter_for(NSCalendar *calendar) {
    NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
    formatter.locale = calendar.locale;
    formatter.calendar = calendar;
    return formatter;
}

#define SYMBOLS(name)                                                                                                  \
    -(id)name {                                                                                                        \
        return [formatter_for(self) name];                                                                             \
    }

SYMBOLS(AMSymbol)
SYMBOLS(PMSymbol)
SYMBOLS(eraSymbols)
SYMBOLS(longEraSymbols)
SYMBOLS(quarterSymbols)
SYMBOLS(shortQuarterSymbols)
SYMBOLS(standaloneQuarterSymbols)
SYMBOLS(shortStandaloneQuarterSymbols)
SYMBOLS(monthSymbols)
SYMBOLS(shortMonthSymbols)
SYMBOLS(veryShortMonthSymbols)
SYMBOLS(standaloneMonthSymbols)
SYMBOLS(shortStandaloneMonthSymbols)
SYMBOLS(veryShortStandaloneMonthSymbols)
SYMBOLS(weekdaySymbols)
SYMBOLS(shortWeekdaySymbols)
SYMBOLS(veryShortWeekdaySymbols)
SYMBOLS(standaloneWeekdaySymbols)
SYMBOLS(shortStandaloneWeekdaySymbols)
SYMBOLS(veryShortStandaloneWeekdaySymbols)

@end
