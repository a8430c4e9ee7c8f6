// The casts of early ARC. They only ever told the compiler who owns what.
#include <objc/objc-internal.h>

id objc_retainedObject(const void *pointer) { return (id)pointer; }

id objc_unretainedObject(const void *pointer) { return (id)pointer; }

const void *objc_unretainedPointer(id object) { return object; }
