// A call stack starts at the function that asks for it, and its lines have a Mac's form. Base drops a fixed number of
// frames, which takes the caller with them.
#include "remedies.h"

#include <dlfcn.h>
#include <execinfo.h>

enum { MOST_FRAMES = 512 };

static NSArray *addresses_from(void *first) {
    void *frames[MOST_FRAMES];
    int count = backtrace(frames, MOST_FRAMES), i = 0;
    while (i < count && frames[i] != first) i++;
    NSMutableArray *addresses = [NSMutableArray array];
    for (; i < count; i++) [addresses addObject:@((NSUInteger)frames[i])];
    return addresses;
}

// A function that its image does not export is given as an offset in the image, which addr2line takes.
static NSArray *symbols_of(NSArray *addresses) {
    NSMutableArray *lines = [NSMutableArray array];
    for (NSNumber *number in addresses) {
        char *address = (char *)number.unsignedIntegerValue;
        Dl_info place = {0};
        dladdr(address - 1, &place);
        NSString *image = place.dli_fname ? @(place.dli_fname).lastPathComponent : @"???";
        char *start = place.dli_sname ? place.dli_saddr : place.dli_fbase;
        [lines addObject:[NSString stringWithFormat:@"%-3lu %-35s 0x%016lx %@ + %ld", lines.count, image.UTF8String,
                                                    (NSUInteger)address, place.dli_sname ? @(place.dli_sname) : image,
                                                    address - start]];
    }
    return lines;
}

@implementation NSThread (RussetCallStack)

+ (NSArray *)callStackReturnAddresses {
    return addresses_from(__builtin_return_address(0));
}

+ (NSArray *)callStackSymbols {
    return symbols_of(addresses_from(__builtin_return_address(0)));
}

@end

@implementation NSException (RussetCallStack)

- (NSArray *)callStackSymbols {
    NSArray *addresses = self.callStackReturnAddresses;
    return addresses ? symbols_of(addresses) : nil;
}

@end
