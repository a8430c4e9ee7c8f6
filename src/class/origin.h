// Where a method came from, and which method makes a class's allocation custom. Only a trace asks.
#pragma once

#include "class/class.h"

struct origin {
    const char *category; // or NULL
    bool added;           // by class_addMethod or its kin
    bool swizzled;        // it no longer has the function that it was compiled with
};

struct origin origin_of(Method method);

// The nearest +allocWithZone: or +alloc that costs a metaclass its default AWZ. NULL if none is left.
Method origin_of_custom_awz(Class meta);
