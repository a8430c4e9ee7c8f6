// Base 1.28 had a header of this name.
#import <Foundation/FoundationReleased.h>
