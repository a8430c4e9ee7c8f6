// C++ and Objective-C exceptions in one program, which also calls into C.
#import "greeter.h"

#include <stdexcept>
#include <string>

extern "C" int only_c(void);

int main() {
    std::string text;
    try {
        @try {
            throw std::runtime_error("c++ ");
        } @finally {
            text += "finally ";
        }
    } catch (const std::exception &error) {
        text += error.what();
    } @
    try {
        @throw [Greeter new];
    } @catch (Greeter *greeter) {
        text += [greeter greeting];
    }
    printf("%s %d\n", text.c_str(), only_c());
}
