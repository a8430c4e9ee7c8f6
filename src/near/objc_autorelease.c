#include "near/near.h"

COPY_OF(objc_autorelease)
id objc_autorelease(id object) { return handshake_autorelease(object, CALLER); }
