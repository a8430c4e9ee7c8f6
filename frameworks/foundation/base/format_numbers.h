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

    char small[64], *printed = small;
    va_list argument;
    va_start(argument, size);
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL), previous = uselocale(plain);
    int length = vsnprintf(small, sizeof small, format, argument);
    if (length >= (int)sizeof small) {
        va_end(argument);
        va_start(argument, size);
        length = vasprintf(&printed, format, argument);
    }
    uselocale(previous);
    freelocale(plain);
    va_end(argument);
    if (length < 0) [NSException raise:NSMallocException format:@"no memory to format a number"];

    NSString *localized = locale ? remedy_localized_number(printed, locale) : nil;
    NSUInteger count = localized ? [localized length] : (NSUInteger)length;
    unichar units[64];
    for (NSUInteger done = 0, part; done < count; done += part) {
        part = MIN(count - done, sizeof units / sizeof *units);
        if (localized) [localized getCharacters:units range:NSMakeRange(done, part)];
        for (NSUInteger i = 0; !localized && i < part; i++) units[i] = (unichar)printed[done + i];
        GSPrivateStrAppendUnichars(out, units, part);
    }
    if (printed != small) free(printed);
}
