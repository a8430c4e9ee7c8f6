// Finds the dates that have given components. A cursor steps over each year, month, day or hour that cannot hold a
// match.
#include "calendar.h"

enum {
    PRESERVING = NSCalendarMatchNextTimePreservingSmallerUnits | NSCalendarMatchPreviousTimePreservingSmallerUnits,
    POLICIES = PRESERVING | NSCalendarMatchNextTime | NSCalendarMatchStrictly,
};

static const UDate HOUR = 3600e3, YEAR = 366 * 86400e3;

// A leap day falls on each weekday within 40 years.
enum { YEARS_SEARCHED = 50 };

struct search {
    UCalendar *calendar;
    NSDateComponents *wanted;
    NSCalendarOptions options;
    NSDate *origin;
};

// In place of a missing day or hour, the smaller units are those that were asked for, or else the origin's.
static UDate preserved(struct search *search, NSCalendarUnit unit) {
    NSInteger value = [search->wanted valueForComponent:unit];
    bool has_time = is_set(search->wanted.hour) || is_set(search->wanted.minute) || is_set(search->wanted.second);
    return (UDate)(is_set(value) ? value
                   : has_time    ? 0
                                 : calendar_value(search->calendar, unit, calendar_time(search->origin)));
}

// What stands in for the wanted day or hour, if it is missing right beside this one. Otherwise NaN.
static UDate stand_in(struct search *search, NSCalendarUnit unit, struct span span) {
    if (search->options & NSCalendarMatchStrictly || !(unit & (NSCalendarUnitDay | NSCalendarUnitHour))) return NAN;
    UCalendar *calendar = search->calendar;
    NSInteger wanted = [search->wanted valueForComponent:unit], value = calendar_value(calendar, unit, span.start);
    UDate next, previous;
    if (unit == NSCalendarUnitDay) {
        if (value > wanted || calendar_value(calendar, unit, span.end) > value) return NAN;
        next = span.end, previous = span.start;
    } else {
        if (value < wanted || (calendar_value(calendar, unit, span.start - 1) + 1) % 24 > wanted) return NAN;
        next = span.start, previous = span.start - HOUR;
    }
    if (!(search->options & PRESERVING)) return next;
    UDate rest = (preserved(search, NSCalendarUnitMinute) * 60 + preserved(search, NSCalendarUnitSecond)) * 1000;
    if (unit == NSCalendarUnitDay) rest += preserved(search, NSCalendarUnitHour) * HOUR;
    return (search->options & NSCalendarMatchNextTimePreservingSmallerUnits ? next : previous) + rest;
}

// When clocks go back an hour comes twice, and only one of the two matches.
static bool is_other_repeat(struct search *search, UDate time) {
    UDate twin = search->options & NSCalendarMatchLast ? time + HOUR : time - HOUR;
    return calendar_value(search->calendar, NSCalendarUnitHour, twin) == search->wanted.hour;
}

// Narrows the span to the time around the cursor in which nothing that is wanted changes. Returns the start of the
// match that is there, or a stand-in, or NaN.
static UDate examine(struct search *search, UDate cursor, struct span *span, BOOL *is_exact) {
    FOR_EACH_UNIT(each) {
        NSInteger wanted = [search->wanted valueForComponent:each->unit];
        if (!is_set(wanted) && each->unit == NSCalendarUnitMonth && is_set(search->wanted.weekOfMonth))
            *span = calendar_span(search->calendar, each->unit, cursor);
        if (!is_set(wanted) || each->unit == NSCalendarUnitNanosecond) continue;
        struct span own = calendar_span(search->calendar, each->unit, cursor);
        *span = (struct span){fmax(span->start, own.start), fmin(span->end, own.end)};
        if (calendar_value(search->calendar, each->unit, cursor) == wanted) continue;
        *is_exact = NO;
        return stand_in(search, each->unit, own);
    }
    *is_exact = YES;
    return is_other_repeat(search, cursor) ? NAN : span->start;
}

static bool can_match(NSCalendar *calendar, NSDateComponents *wanted) {
    bool has_any = false;
    FOR_EACH_UNIT(each) {
        NSInteger value = [wanted valueForComponent:each->unit];
        if (!is_set(value)) continue;
        NSRange range = [calendar maximumRangeOfUnit:each->unit];
        if ((NSUInteger)value - range.location >= range.length) return false;
        has_any |= each->unit != NSCalendarUnitNanosecond;
    }
    return has_any;
}

static NSDate *next_match(NSCalendar *owner, NSDate *origin, NSDateComponents *wanted, NSCalendarOptions options,
                          BOOL *is_exact) {
    if (__builtin_popcountl(options & POLICIES & ~NSCalendarMatchStrictly) != 1 && !(options & NSCalendarMatchStrictly))
        [NSException
             raise:NSInvalidArgumentException
            format:@"The options must have one policy for a time that does not exist, such as NSCalendarMatchNextTime"];
    if (!origin || !can_match(owner, wanted)) return nil;
    OPEN_CALENDAR(calendar, owner);
    struct search search = {calendar, wanted, options, origin};
    bool is_backward = options & NSCalendarSearchBackwards;
    UDate start = calendar_time(origin), years = YEARS_SEARCHED;
    NSInteger year = is_set(wanted.year) ? wanted.year : wanted.yearForWeekOfYear;
    if (is_set(year)) years += (UDate)labs(year - calendar_value(calendar, NSCalendarUnitYear, start));
    for (UDate cursor = start; fabs(cursor - start) < years * YEAR;) {
        struct span span = {-INFINITY, INFINITY};
        UDate time = examine(&search, cursor, &span, is_exact);
        if (!isnan(time)) {
            NSDate *date = [date_from_icu(time)
                dateByAddingTimeInterval:is_set(wanted.nanosecond) ? (double)wanted.nanosecond / 1e9 : 0];
            if ([date compare:origin] == (is_backward ? NSOrderedAscending : NSOrderedDescending)) return date;
        }
        // Past the end of ICU's range, a span no longer holds the cursor.
        if (span.start > cursor || span.end <= cursor) break;
        cursor = is_backward ? span.start - 1000 : span.end;
    }
    return nil;
}

static NSCalendarOptions with_a_policy(NSCalendarOptions options) {
    return options & POLICIES ? options : options | NSCalendarMatchNextTime;
}

@implementation NSCalendar (RussetMatching)

- (NSDate *)nextDateAfterDate:(NSDate *)date
           matchingComponents:(NSDateComponents *)wanted
                      options:(NSCalendarOptions)options {
    return next_match(self, date, wanted, options, &(BOOL){NO});
}

- (void)enumerateDatesStartingAfterDate:(NSDate *)date
                     matchingComponents:(NSDateComponents *)wanted
                                options:(NSCalendarOptions)options
                             usingBlock:(void (^)(NSDate *, BOOL, BOOL *))block {
    BOOL stop = NO, is_exact;
    while (!stop && (date = next_match(self, date, wanted, options, &is_exact))) block(date, is_exact, &stop);
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                      options:(NSCalendarOptions)options {
    NSDateComponents *wanted = [[NSDateComponents new] autorelease];
    [wanted setValue:value forComponent:unit];
    return [self nextDateAfterDate:date matchingComponents:wanted options:options];
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                      options:(NSCalendarOptions)options {
    NSDateComponents *wanted = [[NSDateComponents new] autorelease];
    wanted.hour = hour;
    wanted.minute = minute;
    wanted.second = second;
    return [self nextDateAfterDate:date matchingComponents:wanted options:options];
}

- (NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
    if ([[self components:unit fromDate:date] valueForComponent:unit] == value) return date;
    if (unit == NSCalendarUnitNanosecond)
        return [date_from_icu(calendar_time(date)) dateByAddingTimeInterval:(double)value / 1e9];
    return [self nextDateAfterDate:date matchingUnit:unit value:value options:with_a_policy(options)];
}

- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
    NSDate *before = [[self startOfDayForDate:date] dateByAddingTimeInterval:-0.5];
    return [self nextDateAfterDate:before
                      matchingHour:hour
                            minute:minute
                            second:second
                           options:with_a_policy(options & ~NSCalendarSearchBackwards)];
}

@end
