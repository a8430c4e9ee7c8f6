// What compiled code needs of a Foundation: the empty literals, and the error for a collection changed in a for-in
// loop.
#include "remedies.h"

void base_objc_enumerationMutation(id collection);

// Clang compiles @[] and @{} to loads of these.
NSArray *__NSArray0__;
NSDictionary *__NSDictionary0__;

@implementation NSObject (RussetLanguage)

+ (void)load {
    objc_setEnumerationMutationHandler(base_objc_enumerationMutation);
    __NSArray0__ = [NSArray new];
    __NSDictionary0__ = [NSDictionary new];
}

@end
