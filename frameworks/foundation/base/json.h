// The two halves of NSJSONSerialization.
#pragma once

#include "remedies.h"

#include <locale.h>

// Both halves recurse, so this bounds their stack.
enum { JSON_DEEPEST = 512 };

#pragma GCC visibility push(hidden)

/// Parses UTF-8. It returns an object that the caller owns, or else nil and what is wrong.
id json_read(const uint8_t *bytes, size_t length, NSJSONReadingOptions options, NSString **problem);

/// Returns UTF-8, or else nil and what is wrong. `is_misuse` tells an object that JSON cannot hold from bad content.
NSData *json_write(id object, NSJSONWritingOptions options, NSString **problem, bool *is_misuse);

/// Numbers have a point, whatever the program's locale.
locale_t json_locale(void);

#pragma GCC visibility pop
