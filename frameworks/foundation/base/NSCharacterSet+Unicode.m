// The predefined sets that Base's tables have wrong.
#import <Foundation/Foundation.h>

#include <unicode/uchar.h>

struct building {
    uint32_t categories;
    NSMutableCharacterSet *set;
};

static UBool add_range(const void *context, UChar32 start, UChar32 end, UCharCategory category) {
    const struct building *building = context;
    if (U_MASK(category) & building->categories) [building->set addCharactersInRange:NSMakeRange(start, end - start)];
    return true;
}

static NSCharacterSet *copy_set(uint32_t categories) {
    struct building building = {categories, [[NSMutableCharacterSet new] autorelease]};
    u_enumCharTypes(add_range, &building);
    return [building.set copy];
}

@implementation NSCharacterSet (RussetUnicode)

// Base leaves out the title-case letters.
+ (id)uppercaseLetterCharacterSet {
    static NSCharacterSet *set;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ set = copy_set(U_GC_LU_MASK | U_GC_LT_MASK); });
    return set;
}

// Base leaves out the separators of lines and paragraphs.
+ (id)newlineCharacterSet {
    static NSCharacterSet *set;
    static dispatch_once_t once;
    dispatch_once(
        &once, ^{ set = [[NSCharacterSet characterSetWithCharactersInString:@"\n\v\f\r\xC2\x85\u2028\u2029"] copy]; });
    return set;
}

@end
