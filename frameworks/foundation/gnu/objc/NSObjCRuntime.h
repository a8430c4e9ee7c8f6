// Base declares NSInteger and its kin.
#import <Foundation/NSObjCRuntime.h>
