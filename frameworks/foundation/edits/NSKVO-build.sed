# Russet has no subclass for each object, so the notifying methods go into the object's class.
#: Source/NSKVOSwizzling.m
s/object_(add|replace)Method_np\(object,/class_replaceMethod(object_getClass(object),/
62c #define ABI_ISA object_getClass
