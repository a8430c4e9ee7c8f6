// Where days, weeks, months and other units begin and end, and what follows from that.
#include "calendar.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
enum { WEEKS = NSCalendarUnitWeekOfYear | NSCalendarUnitWeekOfMonth | NSWeekCalendarUnit };

static int32_t field_at(UCalendar *calendar, UCalendarDateFields field, UDate time) {
    ucal_setMillis(calendar, time, UNCHECKED);
    return ucal_get(calendar, field, UNCHECKED);
}

// Days are counted as Julian days, in the calendar's time zone.
static int32_t day_at(UCalendar *calendar, UDate time) { return field_at(calendar, UCAL_JULIAN_DAY, time); }

static UDate start_of_day(UCalendar *calendar, int32_t day) {
    ucal_clear(calendar);
    ucal_set(calendar, UCAL_JULIAN_DAY, day);
    return ucal_getMillis(calendar, UNCHECKED);
}

static int32_t first_day_of_week(UCalendar *calendar, UDate time) {
    return day_at(calendar, time) - field_at(calendar, UCAL_DOW_LOCAL, time) + 1;
}

// A number that the days of one month, or of one larger unit, share with no others near them.
static int64_t mark_of(UCalendar *calendar, NSCalendarUnit unit, int32_t day) {
    UDate time = start_of_day(calendar, day) + 12 * HOUR;
    int64_t value = calendar_value(calendar, unit, time);
    if (unit == NSCalendarUnitMonth) return value * 2 + ucal_get(calendar, UCAL_IS_LEAP_MONTH, UNCHECKED);
    return unit == NSCalendarUnitYear ? ucal_get(calendar, UCAL_EXTENDED_YEAR, UNCHECKED) : value;
}

// Bisects for the last day of a unit, going from a day that is in it toward one that is not.
static int32_t last_day_toward(UCalendar *calendar, NSCalendarUnit unit, int32_t inside, int32_t outside) {
    int64_t mark = mark_of(calendar, unit, inside);
    while (abs(outside - inside) > 1) {
        int32_t middle = inside + (outside - inside) / 2;
        *(mark_of(calendar, unit, middle) == mark ? &inside : &outside) = middle;
    }
    return inside;
}

static int32_t fixed_length(NSCalendarUnit unit) {
    return unit == NSCalendarUnitHour     ? HOUR
           : unit == NSCalendarUnitMinute ? MINUTE
           : unit == NSCalendarUnitSecond ? SECOND
                                          : 0;
}

struct span calendar_span(UCalendar *calendar, NSCalendarUnit unit, UDate time) {
    int32_t length = fixed_length(unit), first = day_at(calendar, time), last = first, reach = 0;
    if (length) {
        UDate start = time - field_at(calendar, UCAL_MILLISECONDS_IN_DAY, time) % length;
        return (struct span){start, start + length};
    }
    switch (unit) {
    case NSCalendarUnitEra: reach = 10000 * 365; break;
    case NSCalendarUnitYear:
    case NSCalendarUnitYearForWeekOfYear: reach = 400; break;
    case NSCalendarUnitQuarter: reach = 128; break;
    case NSCalendarUnitMonth: reach = 32; break;
    case NSCalendarUnitWeekOfYear:
    case NSCalendarUnitWeekOfMonth:
    case NSWeekCalendarUnit: last = (first = first_day_of_week(calendar, time)) + 6; break;
    case NSCalendarUnitDay:
    case NSCalendarUnitWeekday:
    case NSCalendarUnitWeekdayOrdinal: break;
    default: return (struct span){time, time};
    }
    if (reach) {
        first = last_day_toward(calendar, unit, first, first - reach);
        last = last_day_toward(calendar, unit, last, last + reach);
    }
    return (struct span){start_of_day(calendar, first), start_of_day(calendar, last + 1)};
}

static NSRange range_between(NSInteger first, NSInteger last) { return NSMakeRange(first, last - first + 1); }

static NSRange limits(NSCalendar *owner, NSCalendarUnit unit, UCalendarLimitType low, UCalendarLimitType high) {
    if (unit == NSCalendarUnitQuarter) return NSMakeRange(1, 4);
    if (unit == NSCalendarUnitNanosecond) return NSMakeRange(0, 1000000000);
    FOR_EACH_UNIT(each) {
        if (each->unit != unit) continue;
        int32_t first = ucal_getLimit(owner._UCalendar, each->field, low, UNCHECKED);
        int32_t last = ucal_getLimit(owner._UCalendar, each->field, high, UNCHECKED);
        if (unit == NSCalendarUnitWeekdayOrdinal) first = 1; // ICU also counts from the end.
        return unit == NSCalendarUnitMonth ? range_between(first + 1, last + 1) : range_between(first, last);
    }
    return NSMakeRange(NSNotFound, NSNotFound);
}

static bool is_in_weekend(UCalendar *calendar, int32_t day) {
    return ucal_isWeekend(calendar, start_of_day(calendar, day) + 12 * HOUR, UNCHECKED);
}

static BOOL give_span(struct span span, NSDate **start, NSTimeInterval *interval) {
    if (span.start == span.end) return NO;
    if (start) *start = date_from_icu(span.start);
    if (interval) *interval = (span.end - span.start) / SECOND;
    return YES;
}

static struct span weekend_around(UCalendar *calendar, int32_t day) {
    int32_t first = day, end = day;
    while (is_in_weekend(calendar, end)) end++;
    while (end > day && is_in_weekend(calendar, first - 1)) first--;
    return (struct span){start_of_day(calendar, first), start_of_day(calendar, end)};
}

@implementation NSCalendar (RussetSpans)

- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate **)start
           interval:(NSTimeInterval *)interval
            forDate:(NSDate *)date {
    OPEN_CALENDAR(calendar, self);
    return give_span(calendar_span(calendar, unit, calendar_time(date)), start, interval);
}

- (NSDate *)startOfDayForDate:(NSDate *)date {
    NSDate *start = nil;
    [self rangeOfUnit:NSCalendarUnitDay startDate:&start interval:NULL forDate:date];
    return start;
}

- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit {
    return limits(self, unit, UCAL_GREATEST_MINIMUM, UCAL_LEAST_MAXIMUM);
}

- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit {
    return limits(self, unit, UCAL_MINIMUM, UCAL_MAXIMUM);
}

- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date {
    OPEN_CALENDAR(calendar, self);
    UDate time = calendar_time(date);
    struct span whole = calendar_span(calendar, larger, time), part = calendar_span(calendar, smaller, time);
    if (part.end - part.start >= whole.end - whole.start) return NSMakeRange(NSNotFound, NSNotFound);
    NSInteger first = calendar_value(calendar, smaller, whole.start);
    NSInteger last = calendar_value(calendar, smaller, whole.end - 1);
    NSInteger days = day_at(calendar, whole.end) - day_at(calendar, whole.start);
    NSInteger weeks = (first_day_of_week(calendar, whole.end - 1) - first_day_of_week(calendar, whole.start)) / 7 + 1;
    if (smaller == NSCalendarUnitDay && larger & WEEKS && first > last) {
        // Of a week in two months, only the part in the date's month counts.
        struct span month = calendar_span(calendar, NSCalendarUnitMonth, time);
        return month.start > whole.start ? range_between(1, last) : NSMakeRange(first, days - last);
    }
    if (smaller == NSCalendarUnitDay) return NSMakeRange(first, days);
    if (smaller & WEEKS && larger == NSCalendarUnitMonth) return NSMakeRange(first, weeks);
    if (smaller & WEEKS && smaller != NSCalendarUnitWeekOfMonth && larger != NSCalendarUnitEra)
        return NSMakeRange(larger == NSCalendarUnitQuarter ? first : 1, weeks);
    if (smaller == NSCalendarUnitWeekdayOrdinal && larger == NSCalendarUnitMonth) return range_between(first, last);
    if (smaller == NSCalendarUnitMonth && larger & (NSCalendarUnitYear | NSCalendarUnitQuarter))
        return range_between(first, last);
    return [self maximumRangeOfUnit:smaller];
}

- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date {
    OPEN_CALENDAR(calendar, self);
    UDate time = calendar_time(date);
    struct span whole = calendar_span(calendar, larger, time), part = calendar_span(calendar, smaller, time);
    if (part.end - part.start >= whole.end - whole.start) return NSNotFound;
    int64_t days = day_at(calendar, time) - day_at(calendar, whole.start);
    int64_t elapsed = days * DAY + field_at(calendar, UCAL_MILLISECONDS_IN_DAY, time);
    if (fixed_length(larger)) elapsed %= fixed_length(larger);
    if (smaller == NSCalendarUnitNanosecond) return elapsed * 1000000 + (int64_t)(calendar_fraction(date) * 1e9) + 1;
    if (fixed_length(smaller)) return elapsed / fixed_length(smaller) + 1;
    if (smaller == NSCalendarUnitDay || (smaller == NSCalendarUnitWeekday && larger & WEEKS)) return days + 1;
    if (smaller & (NSCalendarUnitWeekday | NSCalendarUnitWeekdayOrdinal)) return days / 7 + 1;
    if (smaller & WEEKS) {
        int32_t before = field_at(calendar, UCAL_DOW_LOCAL, whole.start) - 1;
        return (days + before) / 7 + (7 - before >= (int32_t)self.minimumDaysInFirstWeek);
    }
    ucal_setMillis(calendar, whole.start, UNCHECKED);
    bool in_months = smaller & (NSCalendarUnitMonth | NSCalendarUnitQuarter);
    int32_t count = ucal_getFieldDifference(calendar, time, in_months ? UCAL_MONTH : UCAL_EXTENDED_YEAR, UNCHECKED);
    return count / (smaller == NSCalendarUnitQuarter ? 3 : 1) + 1;
}

- (NSComparisonResult)compareDate:(NSDate *)date toDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit {
    OPEN_CALENDAR(calendar, self);
    struct span span = calendar_span(calendar, unit, calendar_time(date));
    return calendar_time(other) >= span.start && calendar_time(other) < span.end ? NSOrderedSame : [date compare:other];
}

- (BOOL)isDate:(NSDate *)date equalToDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit {
    return [self compareDate:date toDate:other toUnitGranularity:unit] == NSOrderedSame;
}

static int32_t days_between(NSCalendar *owner, NSDate *from, NSDate *to) {
    OPEN_CALENDAR(calendar, owner);
    return day_at(calendar, calendar_time(to)) - day_at(calendar, calendar_time(from));
}

- (BOOL)isDate:(NSDate *)date inSameDayAsDate:(NSDate *)other {
    return days_between(self, date, other) == 0;
}

- (BOOL)isDateInToday:(NSDate *)date {
    return days_between(self, NSDate.date, date) == 0;
}

- (BOOL)isDateInTomorrow:(NSDate *)date {
    return days_between(self, NSDate.date, date) == 1;
}

- (BOOL)isDateInYesterday:(NSDate *)date {
    return days_between(self, NSDate.date, date) == -1;
}

- (BOOL)isDateInWeekend:(NSDate *)date {
    return [self rangeOfWeekendStartDate:NULL interval:NULL containingDate:date];
}

- (BOOL)rangeOfWeekendStartDate:(NSDate **)start interval:(NSTimeInterval *)interval containingDate:(NSDate *)date {
    OPEN_CALENDAR(calendar, self);
    return give_span(weekend_around(calendar, day_at(calendar, calendar_time(date))), start, interval);
}

- (BOOL)nextWeekendStartDate:(NSDate **)start
                    interval:(NSTimeInterval *)interval
                     options:(NSCalendarOptions)options
                   afterDate:(NSDate *)date {
    OPEN_CALENDAR(calendar, self);
    int32_t day = day_at(calendar, calendar_time(date)), step = options & NSCalendarSearchBackwards ? -1 : 1;
    while (is_in_weekend(calendar, day)) day += step;
    for (int tried = 0; tried < 7 && !is_in_weekend(calendar, day); tried++) day += step;
    return give_span(weekend_around(calendar, day), start, interval);
}

@end
