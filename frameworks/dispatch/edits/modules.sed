# These headers import NSObject halfway through. With modules that brings all of Foundation, and they are part of it,
# so their second half would be declared twice. Importing it first lets their guards work.
#: include/dispatch/dispatch.h include/os/object.h
1i #if defined(__OBJC__) && __has_feature(modules) && !__building_module(Foundation)
1i #import <Foundation/NSObject.h>
1i #endif
