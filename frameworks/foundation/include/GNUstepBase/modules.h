// What `@import Dispatch;` and `@import CoreFoundation;` bring. Their objects are Foundation's, and so need it.
#ifdef __OBJC__
#import <Foundation/Foundation.h>
#endif

#include <dispatch/dispatch.h>

#if __building_module(CoreFoundation)
#include <CoreFoundation/CoreFoundation.h>
#endif
