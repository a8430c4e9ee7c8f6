// Base declares NSInteger and its kin, in a header that plain C cannot read.
#ifdef __OBJC__
#import <Foundation/NSObjCRuntime.h>
#else
#include_next <objc/NSObjCRuntime.h>
#endif
