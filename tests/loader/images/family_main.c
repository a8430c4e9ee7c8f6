// It is C, so the program's image may hold no Objective-C at all.
#include <stdio.h>

void describe_family(void);

__attribute__((constructor)) static void construct(void) { puts("constructor"); }

int main(void) {
    describe_family();
    return 0;
}
