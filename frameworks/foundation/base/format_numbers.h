// The floating-point and localized numbers of a format. ../edits/GSFormat.sed includes this in Base's formatter, whose
// types it uses. Base's own code cuts a number off after 32 characters, and knows no NSLocale.
#pragma once

#include <locale.h>

NSString *remedy_localized_number(const char *printed, id locale);

// `size` is C's length modifier for the one argument that follows.
static void format_number(GSStr out, const struct printf_info *info, id locale, const char *size, ...) {
    char format[32], *end = format;
    *end++ = '%';
    if (info->alt) *end++ = '#';
    if (info->showsign) *end++ = '+';
    if (info->space) *end++ = ' ';
    if (info->left) *end++ = '-';
    if (info->pad == '0') *end++ = '0';
    if (info->width) end += sprintf(end, "%d", info->width);
    if (info->prec >= 0) end += sprintf(end, ".%d", info->prec);
    end = stpcpy(end, size);
    *end++ = (char)info->spec;
    *end = 0;

    char *printed;
    va_list argument;
    va_start(argument, size);
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL), previous = uselocale(plain);
    int length = vasprintf(&printed, format, argument);
    uselocale(previous);
    freelocale(plain);
    va_end(argument);
    if (length < 0) [NSException raise:NSMallocException format:@"no memory to format a number"];

    NSString *localized = locale ? remedy_localized_number(printed, locale) : nil;
    NSUInteger count = localized ? [localized length] : (NSUInteger)length;
    for (NSUInteger i = 0; i < count; i++) {
        unichar unit = localized ? [localized characterAtIndex:i] : (unichar)printed[i];
        GSPrivateStrAppendUnichars(out, &unit, 1);
    }
    free(printed);
}
