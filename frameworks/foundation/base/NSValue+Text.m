// The rest of edits/NSValue-text.sed: reading a range back, and a value that holds a number.
#include "remedies.h"

// The first two numbers, whatever is around them.
NSRange NSRangeFromString(NSString *string) {
    NSUInteger numbers[2] = {0};
    char *text = (char *)string.UTF8String;
    for (int i = 0; i < 2 && text && (text = strpbrk(text, "0123456789")); i++) numbers[i] = strtoul(text, &text, 10);
    return NSMakeRange(numbers[0], numbers[1]);
}

@implementation NSValue (RussetNumbers)

// As on a Mac, a value that was made from a number's bytes equals that NSNumber.
- (BOOL)isEqual:(id)other {
    if ([other isKindOfClass:self.class]) return [self isEqualToValue:other];
    if (![other isKindOfClass:NSNumber.class] || !strchr("cCsSiIlLqQfd", *self.objCType)) return NO;
    long long bytes = 0;
    [self getValue:&bytes];
    return [[[[NSNumber alloc] initWithBytes:&bytes objCType:self.objCType] autorelease] isEqualToNumber:other];
}

@end
