// A library's class, in a first release and, with GROWTH defined, in a later one that has more ivars.
#include "parent.h"

#include <string.h>

#ifndef GROWTH
#define GROWTH 1
#endif

@implementation Parent {
    char _bytes[GROWTH];
}
- (void)fill {
    memset(_bytes, 0x5a, sizeof _bytes);
}
- (bool)isIntact {
    for (size_t i = 0; i < sizeof _bytes; i++)
        if (_bytes[i] != 0x5a) return false;
    return true;
}
@end
