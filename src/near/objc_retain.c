#include "near/near.h"

COPY_OF(objc_retain)
id objc_retain(id object) { return retain(object); }
