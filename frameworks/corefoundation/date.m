// Dates and time zones.
#include "bridge.h"

const CFTimeInterval kCFAbsoluteTimeIntervalSince1970 = 978307200;
const CFTimeInterval kCFAbsoluteTimeIntervalSince1904 = 3061152000;

DEFINE_TYPE_ID(Date)
DEFINE_TYPE_ID(TimeZone)

static NSDate *date_at(CFAbsoluteTime time) { return [NSDate dateWithTimeIntervalSinceReferenceDate:time]; }

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) { return [NSDate timeIntervalSinceReferenceDate]; }
CFDateRef CFDateCreate(CFAllocatorRef allocator, CFAbsoluteTime time) { return CREATED(date_at(time)); }
CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date) { return [(NSDate *)date timeIntervalSinceReferenceDate]; }

CFTimeInterval CFDateGetTimeIntervalSinceDate(CFDateRef date, CFDateRef other) {
    return [(NSDate *)date timeIntervalSinceDate:(NSDate *)other];
}

CFComparisonResult CFDateCompare(CFDateRef date, CFDateRef other, void *context) {
    return (CFComparisonResult)[(NSDate *)date compare:(NSDate *)other];
}

CFTimeZoneRef CFTimeZoneCopySystem(void) { return CREATED([NSTimeZone systemTimeZone]); }
CFTimeZoneRef CFTimeZoneCopyDefault(void) { return CREATED([NSTimeZone defaultTimeZone]); }
CFArrayRef CFTimeZoneCopyKnownNames(void) { return CREATED([NSTimeZone knownTimeZoneNames]); }
CFDictionaryRef CFTimeZoneCopyAbbreviationDictionary(void) { return CREATED([NSTimeZone abbreviationDictionary]); }
CFStringRef CFTimeZoneGetName(CFTimeZoneRef zone) { return KEPT(zone, [(NSTimeZone *)zone name]); }

void CFTimeZoneResetSystem(void) {
    @autoreleasepool {
        [NSTimeZone resetSystemTimeZone];
    }
}

void CFTimeZoneSetDefault(CFTimeZoneRef zone) {
    @autoreleasepool {
        [NSTimeZone setDefaultTimeZone:(NSTimeZone *)zone];
    }
}

CFTimeZoneRef CFTimeZoneCreateWithName(CFAllocatorRef allocator, CFStringRef name, Boolean tryAbbreviation) {
    CFTimeZoneRef zone = CREATED([NSTimeZone timeZoneWithName:(NSString *)name]);
    return zone || !tryAbbreviation ? zone : CREATED([NSTimeZone timeZoneWithAbbreviation:(NSString *)name]);
}

CFTimeZoneRef CFTimeZoneCreateWithTimeIntervalFromGMT(CFAllocatorRef allocator, CFTimeInterval offset) {
    return CREATED([NSTimeZone timeZoneForSecondsFromGMT:lround(offset)]);
}

CFTimeInterval CFTimeZoneGetSecondsFromGMT(CFTimeZoneRef zone, CFAbsoluteTime time) {
    return (CFTimeInterval)POOLED([(NSTimeZone *)zone secondsFromGMTForDate:date_at(time)]);
}

CFStringRef CFTimeZoneCopyAbbreviation(CFTimeZoneRef zone, CFAbsoluteTime time) {
    return CREATED([(NSTimeZone *)zone abbreviationForDate:date_at(time)]);
}

Boolean CFTimeZoneIsDaylightSavingTime(CFTimeZoneRef zone, CFAbsoluteTime time) {
    return POOLED([(NSTimeZone *)zone isDaylightSavingTimeForDate:date_at(time)]);
}

CFTimeInterval CFTimeZoneGetDaylightSavingTimeOffset(CFTimeZoneRef zone, CFAbsoluteTime time) {
    return POOLED([(NSTimeZone *)zone daylightSavingTimeOffsetForDate:date_at(time)]);
}

CFDataRef CFTimeZoneGetData(CFTimeZoneRef zone) { return KEPT(zone, [(NSTimeZone *)zone data]); }

CFTimeZoneRef CFTimeZoneCreate(CFAllocatorRef allocator, CFStringRef name, CFDataRef data) {
    return CREATED([NSTimeZone timeZoneWithName:(NSString *)name data:(NSData *)data]);
}
