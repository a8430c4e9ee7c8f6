// What the formatters and calendars share in calling ICU.
#pragma once

#include "unicode.h"

#include <unicode/ucal.h>
#include <unicode/uloc.h>

// The text that an ICU function writes, or nil if it fails. It is called again if the first buffer is too small.
static inline NSString *icu_string(int32_t (^write)(UChar *buffer, int32_t capacity, UErrorCode *status)) {
    UChar small[256], *buffer = small;
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = write(buffer, sizeof small / sizeof *small, &status);
    if (status == U_BUFFER_OVERFLOW_ERROR) {
        buffer = [NSMutableData dataWithLength:length * sizeof(UChar)].mutableBytes;
        status = U_ZERO_ERROR;
        write(buffer, length, &status);
    }
    return U_SUCCESS(status) ? [NSString stringWithCharacters:buffer length:length] : nil;
}

// Two arguments: a string's characters and their count.
#define ICU_TEXT(string) unicode_whole(string), (int32_t)[string length]

struct icu_locale {
    char name[ULOC_FULLNAME_CAPACITY];
};

// ICU's name for a locale that uses this calendar, or its own if that is nil.
static inline struct icu_locale icu_locale(NSString *identifier, NSString *calendar) {
    struct icu_locale locale;
    UErrorCode status = U_ZERO_ERROR;
    snprintf(locale.name, sizeof locale.name, "%s", identifier.UTF8String ?: "");
    if (calendar) uloc_setKeywordValue("calendar", calendar.UTF8String, locale.name, sizeof locale.name, &status);
    return locale;
}

static inline UDate icu_date(NSDate *date) { return floor(date.timeIntervalSince1970 * 1000 + 0.5); }

static inline NSDate *date_from_icu(UDate date) {
    return [NSDate dateWithTimeIntervalSinceReferenceDate:(date - NSTimeIntervalSince1970 * 1000) / 1000];
}
