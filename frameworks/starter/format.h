// Building text out of objects.
#pragma once

#include "text.h"

#include <Foundation/NSString.h>

#pragma GCC visibility push(hidden)

// Appends the string's units; nothing for nil.
void format_append_string(struct text *text, NSString *string);

// Appends the formatted arguments. A format that the parser refuses is fatal.
void format_append(struct text *text, NSString *format, va_list arguments);

#pragma GCC visibility pop
