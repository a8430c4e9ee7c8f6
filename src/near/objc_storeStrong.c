#include "near/near.h"

COPY_OF(objc_storeStrong)
void objc_storeStrong(id *location, id object) { store_strong(location, object); }
