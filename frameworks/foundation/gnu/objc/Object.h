// GNU runtimes declare an old root class here. Base's configure script includes the file, and uses none of it.
#include <objc/objc.h>
