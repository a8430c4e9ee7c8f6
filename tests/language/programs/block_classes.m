// Built without -fPIE, this takes the address of a block class in code, so the linker may move it into the program.
#include <Block.h>
#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>

int main(void) {
    int captured = 1;
    int (^stack)(void) = ^{ return captured; };
    id heap = [stack copy];
    printf("%s %s %d\n", object_getClassName(stack), object_getClassName(heap),
           object_getClass(heap) == (Class)_NSConcreteMallocBlock);
    [heap release];
}
