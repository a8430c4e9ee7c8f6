// Property attribute strings, such as "T@\"NSString\",C,V_name".
//
// An attribute is a name, of one character or in double quotes, and then a value that runs to the next comma. Any
// string is read in linear time and never past its end, so its length has no limit. A name whose quote is never closed
// ends the list.
#pragma once

#include <objc/runtime.h>

// The string for a list of attributes, from malloc. One with a NULL name or value is left out.
char *attributes_encode(const objc_property_attribute_t *attributes, unsigned count);
