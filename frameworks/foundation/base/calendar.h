// What the files of NSCalendar share. Each operation works on its own copy of ICU's calendar, so that threads may share
// an NSCalendar. Times are ICU's: milliseconds since 1970.
#pragma once

#include "icu_calls.h"

@interface NSCalendar (Base)
- (void *)_UCalendar;
@end

struct calendar_unit {
    NSCalendarUnit unit;
    UCalendarDateFields field;
    const char *name; // Its property in NSDateComponents.
};

// From the start to just before the end.
struct span {
    UDate start, end;
};

#pragma GCC visibility push(hidden)

// The units that have a number, from the largest to the smallest.
enum { CALENDAR_UNIT_COUNT = 15 };
extern const struct calendar_unit calendar_units[CALENDAR_UNIT_COUNT];

#define FOR_EACH_UNIT(each)                                                                                            \
    for (const struct calendar_unit *each = calendar_units; each < calendar_units + CALENDAR_UNIT_COUNT; each++)

// A unit's number at this time, as NSDateComponents has it. The calendar is left at that time.
NSInteger calendar_value(UCalendar *calendar, NSCalendarUnit unit, UDate time);

// The day, month or other unit that this time is in. It is empty for a unit that has no length.
struct span calendar_span(UCalendar *calendar, NSCalendarUnit unit, UDate time);

#pragma GCC visibility pop

// For calls that fail only when memory runs out, or for a time that ICU then pins to its range.
#define UNCHECKED (&(UErrorCode){U_ZERO_ERROR})

static inline void calendar_close(UCalendar **calendar) { ucal_close(*calendar); }

// Declares a copy of an NSCalendar's ICU calendar that lasts until the end of the scope.
#define OPEN_CALENDAR(name, owner)                                                                                     \
    __attribute__((cleanup(calendar_close))) UCalendar *name = ucal_clone([owner _UCalendar], UNCHECKED)

// The whole second that a date is in. ICU has no nanoseconds, so fractions are handled apart from it.
static inline UDate calendar_time(NSDate *date) {
    return (floor(date.timeIntervalSinceReferenceDate) + NSTimeIntervalSince1970) * 1000;
}

static inline NSTimeInterval calendar_fraction(NSDate *date) {
    return date.timeIntervalSinceReferenceDate - floor(date.timeIntervalSinceReferenceDate);
}

static inline bool is_set(NSInteger component) { return component != NSDateComponentUndefined; }
