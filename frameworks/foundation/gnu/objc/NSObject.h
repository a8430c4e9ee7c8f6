// Base declares NSObject, in place of Russet's root library.
#ifdef __OBJC__
#import <Foundation/NSObject.h>
#endif
