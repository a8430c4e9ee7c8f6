// The parts of QuartzCore that draw nothing, for which alone some files import it. There are no layers or animations.
#ifndef QUARTZCORE_H
#define QUARTZCORE_H

#include <CoreGraphics/CoreGraphics.h>
#include <mach/mach_time.h>

#ifdef __OBJC__
#import <Foundation/Foundation.h>
#endif

/// mach_absolute_time, in seconds.
_DARWIN_INLINE double CACurrentMediaTime(void) { return (double)mach_absolute_time() / NSEC_PER_SEC; }

#endif
