// The numbers of a format, as a locale writes them. ../edits/GSFormat.sed calls this.
#import <Foundation/Foundation.h>

// Respells a number that C has printed. As on a Mac, an NSLocale also groups the digits, and a dictionary does not.
NSString *remedy_localized_number(const char *printed, id locale) {
    bool groups = [locale isKindOfClass:[NSLocale class]];
    NSString *point = [locale objectForKey:groups ? NSLocaleDecimalSeparator : NSDecimalSeparator] ?: @".";
    NSMutableString *text = [NSMutableString stringWithUTF8String:printed];
    size_t first = strspn(printed, " +-"), end = first + strspn(printed + first, "0123456789");
    if (printed[end] == '.') [text replaceCharactersInRange:NSMakeRange(end, 1) withString:point];
    if (!groups || printed[first] == '0' || [[locale localeIdentifier] hasSuffix:@"POSIX"]) return text;

    NSString *separator = [locale objectForKey:NSLocaleGroupingSeparator] ?: @"";
    NSUInteger width = text.length;
    for (; end > first + 3; end -= 3) [text insertString:separator atIndex:end - 3];
    // The separators take the place of padding.
    while (text.length > width && [text hasPrefix:@" "]) [text deleteCharactersInRange:NSMakeRange(0, 1)];
    while (text.length > width && [text hasSuffix:@" "]) [text deleteCharactersInRange:NSMakeRange(text.length - 1, 1)];
    return text;
}
