#include "near/near.h"

COPY_OF(objc_autoreleaseReturnValue)
id objc_autoreleaseReturnValue(id object) { return handshake_return(object, CALLER); }
