// Stands in for one entry point, and calls another, which brings that one's copy into this library.
#include <objc/objc-internal.h>
#include <stdio.h>

id objc_retain(id object) {
    puts("retained");
    objc_release(_objc_rootRetain(object));
    return _objc_rootRetain(object);
}
