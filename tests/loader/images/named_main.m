// Prints the path of the program's image, once its classes have been found under that and under dladdr's name.
#define _GNU_SOURCE
#import <objc/NSObject.h>
#include <objc/runtime.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

@interface Resident : NSObject
@end
@implementation Resident
@end

static unsigned classes_in(const char *image) {
    unsigned count;
    free(objc_copyClassNamesForImage(image, &count));
    return count;
}

int main(void) {
    Dl_info info;
    const char *path = class_getImageName([Resident class]);
    if (!dladdr([Resident class], &info) || classes_in(info.dli_fname) != 1 || classes_in(path) != 1) return 1;
    puts(path);
    return (int)classes_in("another");
}
