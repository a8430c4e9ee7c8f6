# A range is written as {1, 2}, and read from the first two numbers of any text. That includes what Base wrote.
#: Source/NSRange.m
67,83c NSUInteger numbers[2] = {0, 0}; char *rest = (char *)([aString UTF8String] ?: ""); int i; \
for (i = 0; i < 2; i++) numbers[i] = strtoul(rest + strcspn(rest, "0123456789"), &rest, 10); \
return NSMakeRange(numbers[0], numbers[1]);
91s/location=|length=//g
