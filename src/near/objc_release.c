#include "near/near.h"

COPY_OF(objc_release)
void objc_release(id object) { release(object); }
