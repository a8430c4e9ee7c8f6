// A call stack starts at the function that asks for it, and its lines have a Mac's form. Base drops a fixed number of
// frames, which takes the caller with them.
#include "remedies.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <unwind.h>

enum { MOST_FRAMES = 512 };

static NSArray *addresses_from(void *first) {
    void *frames[MOST_FRAMES];
    int count = backtrace(frames, MOST_FRAMES), i = 0;
    while (i < count && frames[i] != first) i++;
    NSMutableArray *addresses = [NSMutableArray array];
    for (; i < count; i++) [addresses addObject:@((NSUInteger)frames[i])];
    return addresses;
}

static NSString *name_in_class(Class cls, void *function) {
    NSString *name = nil;
    unsigned count;
    Method *methods = class_copyMethodList(cls, &count);
    for (unsigned i = 0; i < count && !name; i++) {
        if ((void *)method_getImplementation(methods[i]) == function)
            name = [NSString stringWithFormat:@"%c[%s %s]", class_isMetaClass(cls) ? '+' : '-', class_getName(cls),
                                              sel_getName(method_getName(methods[i]))];
    }
    free(methods);
    return name;
}

// No image exports its methods, but the runtime knows them. Empty if the function is no method of the image's classes.
// Mocks ask for a stack at every message, so the answers are kept.
static NSString *method_name(void *function, const char *image) {
    static NSMutableDictionary *known;
    NSNumber *key = @((NSUInteger)function);
    @synchronized(NSException.class) {
        if (!known) known = [NSMutableDictionary new];
        if (known[key]) return known[key];
        NSString *name = nil;
        unsigned count;
        Class *classes = objc_copyClassesForImage(image, &count);
        for (unsigned i = 0; i < count && !name; i++)
            name = name_in_class(classes[i], function) ?: name_in_class(object_getClass(classes[i]), function);
        free((void *)classes);
        return known[key] = name ?: @"";
    }
}

// Any other function that its image does not export is given as an offset in the image, which addr2line takes.
static NSArray *symbols_of(NSArray *addresses) {
    NSMutableArray *lines = [NSMutableArray array];
    for (NSNumber *number in addresses) {
        char *address = (char *)number.unsignedIntegerValue;
        Dl_info place = {0};
        dladdr(address - 1, &place);
        NSString *image = place.dli_fname ? @(place.dli_fname).lastPathComponent : @"???";
        void *function = place.dli_fname && !place.dli_sname ? _Unwind_FindEnclosingFunction(address) : NULL;
        NSString *method = function ? method_name(function, place.dli_fname) : nil;
        if (method.length) {
            place.dli_sname = method.UTF8String;
            place.dli_saddr = function;
        }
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
