// Each header of the C library includes this, so Objective-C gets Darwin's attributes from any of them, as on a Mac.
#include_next <sys/cdefs.h>

#ifdef __OBJC__
#include <darwin/attributes.h>
#endif
