// An object that is made in a namespace, dies in a container, and is then used. It is built with ARC.
#import <Foundation/Foundation.h>
#include <vector>

namespace zoo {
inline void hatch(std::vector<id> &cage) {
    cage.push_back([NSObject new]); // the object is made
}
} // namespace zoo

static __unsafe_unretained id volatile dead;

int main() {
    std::vector<id> cage;
    zoo::hatch(cage); // hatch is called
    dead = cage[0];
    cage.clear(); // the object is freed
    return (int)[dead hash];
}
