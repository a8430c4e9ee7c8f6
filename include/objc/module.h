// What `@import ObjectiveC;` brings.
#ifdef __OBJC__
#include <objc/NSObject.h>
#endif

#include <objc/NSObjCRuntime.h>
#include <objc/message.h>
#include <objc/objc-exception.h>
#include <objc/objc-sync.h>
#include <objc/runtime.h>
