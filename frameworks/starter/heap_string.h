// The strings that are made at run time.
#pragma once

#include "text.h"

#include <Foundation/NSString.h>

// A string with a copy of the text. The caller owns it.
__attribute__((visibility("hidden"))) id heap_string_create(const struct text *text) NS_RETURNS_RETAINED;
