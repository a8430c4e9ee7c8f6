// What the runtime asks of the dynamic linker. Both wait for any dlopen in progress, so no lock may be held.
#pragma once

#include "class/image.h"

// Classes, selectors and IMPs point into an image, so dlclose must leave it be, however it was linked.
void linker_keep_loaded(const struct image *image);

// An exception must meet one C++ library and one unwinder all along its way. A program that links the runtime has them
// in the global scope, where every later plug-in binds to them, even one built on the other C++ library. If the
// runtime has itself come in with a plug-in, this puts them there.
void linker_share_cxx_library(void);
