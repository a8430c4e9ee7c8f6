// Prints 42 through a block's IMP. First it runs the shell command that it is given, if any.
#include <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc > 1 && system(argv[1]) != 0) return 1;
    int answer = 40;
    IMP imp = imp_implementationWithBlock(^(id self, int more) { return self ? 0 : answer + more; });
    printf("%d\n", ((int (*)(id, SEL, int))imp)(nil, NULL, 2));
}
