#include <objc/NSObject.h>

@interface Host : NSObject
@end

@interface Host (Replaced)
- (long)generation;
@end

// Numbers the plug-ins as their constructors run.
long host_next_generation(void);
