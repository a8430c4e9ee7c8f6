// A plug-in that prints what it catches of its own throws.
#import <objc/NSObject.h>
#include <objc/runtime.h>

#include <cstdio>
#include <stdexcept>

extern "C" void plugin_run() {
    @try {
        @throw [[NSObject new] autorelease];
    } @catch (NSObject *object) {
        try {
            @try {
                throw std::out_of_range("range");
            } @finally {
                std::printf("finally ");
            }
        } catch (const std::logic_error &error) {
            std::printf("%s ", error.what());
        }
        std::printf("%s ", object_getClassName(object));
    }
}
