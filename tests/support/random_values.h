// Seeded values for round trips through JSON, property lists and archives.
#pragma once

#include "objects.h"
#include "seeded.h"

// Characters from every plane, and often from ASCII, where the escapes are.
static inline NSString *random_string(void) {
    NSMutableString *string = [NSMutableString stringWithString:@"s"];
    for (size_t count = random_below(8) ? random_below(12) : 300; count > 0; count--) {
        uint32_t character = random_below(random_below(2) ? 0x80 : random_below(2) ? 0x10000 : 0x110000);
        if (character >= 0xD800 && character <= 0xDFFF) continue;
        unichar units[] = {'.', character, 0};
        if (character > 0xFFFF) units[1] = 0xD7C0 + (character >> 10), units[2] = 0xDC00 + (character & 0x3FF);
        [string appendString:[[NSString stringWithCharacters:units length:units[2] ? 3 : 2] substringFromIndex:1]];
    }
    return string;
}

// Strings, booleans, 64-bit integers and finite doubles, in arrays and dictionaries up to this deep.
static inline id random_value(int depth) {
    uint64_t bits = random_below(SIZE_MAX);
    double real;
    memcpy(&real, &bits, sizeof real);
    switch (random_below(depth > 0 ? 9 : 6)) {
    case 0: return random_string();
    case 1: return bits % 2 ? @YES : @NO;
    case 2: return @((int64_t)bits >> random_below(64));
    case 3: return @(bits);
    case 4: return @(isfinite(real) ? real : 0.1);
    case 5: return @((double)(int64_t)bits / (double)(1 << random_below(20)));
    }
    id container = bits % 2 ? [NSMutableArray array] : [NSMutableDictionary dictionary];
    for (size_t count = random_below(6); count > 0; count--) {
        if (bits % 2)
            [container addObject:random_value(depth - 1)];
        else
            [container setObject:random_value(depth - 1) forKey:random_string()];
    }
    return container;
}

// Stricter than -isEqual:, to which true is 1, and two large numbers may be the same double.
static inline void check_same_value(id actual, id expected) {
    if ([expected isKindOfClass:NSArray.class] || [expected isKindOfClass:NSDictionary.class]) {
        CHECK_EQ([actual count], [expected count]);
        NSUInteger index = 0;
        for (id member in expected) {
            if ([expected isKindOfClass:NSArray.class])
                check_same_value([actual objectAtIndex:index++], member);
            else
                check_same_value([actual objectForKey:member], [expected objectForKey:member]);
        }
        return;
    }
    CHECK_OBJECT(actual, expected);
    if (![expected isKindOfClass:NSNumber.class]) return;
    id yes = @YES, no = @NO;
    CHECK_EQ(actual == yes || actual == no, expected == yes || expected == no);
    CHECK([actual doubleValue] == [expected doubleValue]);
    if (*[expected objCType] != 'd') CHECK_EQ([actual unsignedLongLongValue], [expected unsignedLongLongValue]);
}
