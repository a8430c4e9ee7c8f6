// Date components are values: they are compared, described and archived by what they hold.
#include "calendar.h"

static NSDictionary *numbers_of(NSDateComponents *parts) {
    NSMutableDictionary *numbers = [NSMutableDictionary dictionary];
    FOR_EACH_UNIT(each) {
        NSInteger value = [parts valueForComponent:each->unit];
        if (is_set(value)) numbers[@(each->name)] = @(value);
    }
    if (parts.leapMonth) numbers[@"leapMonth"] = @YES;
    return numbers;
}

static bool same(id one, id other) { return one == other || [one isEqual:other]; }

@implementation NSDateComponents (RussetValue)

- (BOOL)isLeapMonth {
    return [self leapMonth];
}

// ICU carries what is out of range into the larger units, so only a valid date gives the same components back.
- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar {
    calendar = [[calendar copy] autorelease];
    if (self.timeZone) calendar.timeZone = self.timeZone;
    NSDateComponents *whole = [[self copy] autorelease];
    if (is_set(whole.nanosecond) && (whole.nanosecond < 0 || whole.nanosecond >= 1000000000)) return NO;
    whole.nanosecond = NSDateComponentUndefined;
    NSDate *date = [calendar dateFromComponents:whole];
    return date && [calendar date:date matchesComponents:whole];
}

- (BOOL)isEqual:(NSDateComponents *)other {
    return [other isKindOfClass:NSDateComponents.class] && [numbers_of(self) isEqual:numbers_of(other)] &&
           same(self.calendar, other.calendar) && same(self.timeZone, other.timeZone);
}

- (NSUInteger)hash {
    NSUInteger hash = 0;
    FOR_EACH_UNIT(each) { hash = hash * 61 + [self valueForComponent:each->unit]; }
    return hash;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ %@", [super description], numbers_of(self)];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:numbers_of(self)];
    [coder encodeObject:self.calendar];
    [coder encodeObject:self.timeZone];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    self = [self init];
    NSDictionary *numbers = [coder decodeObject];
    FOR_EACH_UNIT(each) {
        NSNumber *number = numbers[@(each->name)];
        if (number) [self setValue:number.integerValue forComponent:each->unit];
    }
    self.leapMonth = [numbers[@"leapMonth"] boolValue];
    self.calendar = [coder decodeObject];
    self.timeZone = [coder decodeObject];
    return self;
}

@end
