// Type encodings. A method's is the type of its result and then of each argument, each followed by a frame offset
// that may be left out: "v24@0:8^{Point=dd}16".
//
// Any string is read in one pass, with no recursion and never past its end, so neither its length nor its nesting has a
// limit. A bracket or a quote that is never closed takes in the rest of the string.
#pragma once

// The end of the type that starts here, its qualifiers included. Clang encodes a vector as nothing at all, so at a
// digit the type is empty.
const char *encoding_skip_type(const char *type);
