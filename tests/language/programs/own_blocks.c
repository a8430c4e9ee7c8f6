// Like a library with a blocks runtime of its own, this defines the storage for the classes of blocks.
#include <objc/runtime.h>
#include <stdio.h>

void *_NSConcreteStackBlock[10], *_NSConcreteGlobalBlock[10], *_NSConcreteMallocBlock[10];

int main(void) {
    int untouched = !_NSConcreteStackBlock[0] + !_NSConcreteGlobalBlock[0] + !_NSConcreteMallocBlock[0];
    printf("%d %s\n", untouched, class_getName(objc_lookUpClass("NSBlock")));
}
