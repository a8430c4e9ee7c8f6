// Base makes temporary strings in stack memory that it has not cleared. object_setClass would take whatever lay there
// for an isa word, and keep its count and flags.
#include "remedies.h"

Class remedy_object_setClass(id object, Class cls) {
    memset((void *)object, 0, sizeof(Class));
    return object_setClass(object, cls);
}
