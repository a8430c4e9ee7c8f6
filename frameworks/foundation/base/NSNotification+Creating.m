// Base makes notifications only through class methods.
#include "remedies.h"

@implementation NSNotification (RussetCreating)

- (instancetype)initWithName:(NSString *)name object:(id)object userInfo:(NSDictionary *)userInfo {
    // The class has no storage, so another subclass than Base's must answer for these values itself.
    Class concrete = remedy_class("GSNotification");
    if (!(self = [self init]) || ![self isKindOfClass:concrete]) return self;
    IVAR(id, self, remedy_ivar_offset(concrete, "_name")) = [name copy];
    IVAR(id, self, remedy_ivar_offset(concrete, "_object")) = [object retain];
    IVAR(id, self, remedy_ivar_offset(concrete, "_info")) = [userInfo retain];
    return self;
}

@end
