// The pure C++ frames of mixed.mm.
#include "mixed.h"

#include <stdexcept>

void throw_cxx(void) { throw std::out_of_range("from C++"); }

void through_cxx(void (*next)(void)) {
    struct Cleanup {
        ~Cleanup() { note('c'); }
    } cleanup;
    try {
        next();
    } catch (int *) {
        note('!');
    } catch (const std::runtime_error &) {
        note('!');
    } catch (...) {
        note('C');
        throw;
    }
}
