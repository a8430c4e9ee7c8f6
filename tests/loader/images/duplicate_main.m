// Tells which image's Base has the name.
#include "family.h"

int main(void) {
    puts(class_getImageName(objc_getClass("Base")));
    return 0;
}
