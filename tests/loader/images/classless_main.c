// A program that has the runtime but not one compiled class or selector.
#include <objc/message.h>

#include <stdio.h>

static const char *greet(void) { return "hello"; }

int main(void) {
    Class root = objc_allocateClassPair(Nil, "Root", 0);
    class_addMethod(root, sel_registerName("greet"), (IMP)greet, "*@:");
    objc_registerClassPair(root);
    puts(((const char *(*)(Class, SEL))objc_msgSend)(objc_getClass("Root"), sel_registerName("greet")));
    return 0;
}
