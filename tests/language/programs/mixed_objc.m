// The pure Objective-C frames of mixed.mm.
#include "mixed.h"

#include <objc/NSObject.h>

void through_objc(void (*next)(void)) {
    @try {
        next();
    } @catch (NSObject *object) {
        note('O');
        @throw;
    } @catch (id other) {
        note('!');
    } @finally {
        note('f');
    }
}
