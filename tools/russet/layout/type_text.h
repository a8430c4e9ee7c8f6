// From a type encoding to how the type is written in C: `@"NSString"` gives `NSString *`.
#pragma once

// What it cannot make out is returned as it is.
const char *type_text(const char *encoding);
