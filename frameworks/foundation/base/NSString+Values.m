// The number that a string starts with.
#include "numerals.h"

#include <unicode/uchar.h>

static NSUInteger open_after_spaces(struct reader *reader, NSString *string) {
    reader_open(reader, string, string.length);
    NSUInteger index = 0;
    while (u_isUWhiteSpace(reader_at(reader, index))) index++;
    return index;
}

@implementation NSString (RussetValues)

- (long long)longLongValue {
    struct reader reader;
    NSUInteger index = open_after_spaces(&reader, self);
    long long value;
    return numerals_read_integer(&reader, &index, &value) ? value : 0;
}

- (NSInteger)integerValue {
    return self.longLongValue;
}

- (int)intValue {
    return numerals_clamp_to_int(self.longLongValue);
}

- (double)doubleValue {
    struct reader reader;
    NSUInteger index = open_after_spaces(&reader, self);
    double value;
    return numerals_read_double(&reader, &index, 10, '.', &value) ? value : 0;
}

- (float)floatValue {
    return (float)self.doubleValue;
}

@end
