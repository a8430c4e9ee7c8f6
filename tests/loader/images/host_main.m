// Each argument is a step: a library to open, or the name of something to do.
#include "family.h"

#include <objc/objc-internal.h>

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static void use_a_subclass_of_base(void) {
    static Class heir;
    if (!heir) objc_registerClassPair(heir = objc_allocateClassPair(objc_getClass("Base"), "Heir", 0));
    Base *object = objc_alloc_init(heir);
    const char *name = [object name];
    bool added = [object respondsToSelector:@selector(added)],
         adopts = [heir conformsToProtocol:objc_getProtocol("Late")];
    objc_release(objc_retain(object));
    objc_release(object);
    printf("%s %d %d\n", name, added, adopts);
}

static void list_classes(void *library) {
    objc_enumerateClasses(library, NULL, nil, Nil, ^(Class cls, BOOL *stop) {
        printf("%s in %s\n", class_getName(cls), strrchr(class_getImageName(cls), '/') + 1);
        *stop = NO;
    });
}

int main(int argc, char **argv) {
    void *library = NULL;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "use") == 0) {
            use_a_subclass_of_base();
        } else if (strcmp(argv[i], "list") == 0) {
            list_classes(library);
        } else if (strcmp(argv[i], "close") == 0 && library) {
            dlclose(library);
        } else if (!(library = dlopen(argv[i], RTLD_NOW | RTLD_GLOBAL))) {
            puts("not opened");
        }
    }
    return 0;
}
