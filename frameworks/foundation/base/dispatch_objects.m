// What libdispatch's objects need of a Foundation: dispatch_data_t is an NSData, and a queue's description has its
// label.
#include "remedies.h"

#import "../../dispatch/classes.h"

// The data's bytes in one piece. If it has several, they are joined once, and kept as long as the data.
const void *dispatch_data_get_flattened_bytes_4libxpc(dispatch_data_t data);

@interface RussetDispatchData : NSData
@end

@implementation RussetDispatchData

+ (void)load {
    dispatch_classes_make_data(self);
}

- (NSUInteger)length {
    return dispatch_data_get_size((dispatch_data_t)self);
}

- (const void *)bytes {
    return dispatch_data_get_flattened_bytes_4libxpc((dispatch_data_t)self);
}

- (Class)classForCoder {
    return [NSData class];
}

- (id)copyWithZone:(NSZone *)zone {
    (void)zone;
    return [self retain];
}

@end

@implementation OS_dispatch_object (RussetDescription)

- (NSString *)description {
    if (![self conformsToProtocol:@protocol(OS_dispatch_queue)]) return [super description];
    NSString *label = @(dispatch_queue_get_label((dispatch_queue_t)self));
    return [NSString stringWithFormat:@"<%s: %@[%p]>", object_getClassName(self), label, self];
}

@end
