// The rest of edits/NSValue-text.sed: reading a range back.
#include "remedies.h"

// The first two numbers, whatever is around them.
NSRange NSRangeFromString(NSString *string) {
    NSUInteger numbers[2] = {0};
    char *text = (char *)string.UTF8String;
    for (int i = 0; i < 2 && text && (text = strpbrk(text, "0123456789")); i++) numbers[i] = strtoul(text, &text, 10);
    return NSMakeRange(numbers[0], numbers[1]);
}
