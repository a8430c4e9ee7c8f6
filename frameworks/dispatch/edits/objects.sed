# On Linux an object's first word points at a constant table of functions. With room for a class in front, and made
# writable, each table can be a class. classes.m does the rest.
#: os/object_private.h
93a \\t\tvoid *russet_class_words[5]; \\
#: src/object_internal.h
s/(extern |\t)const (struct [a-z]+##_vtable_s OS_OBJECT_CLASS_SYMBOL)/\1\2/

# The end of an object must clear its weak references and release its associations.
#: src/object.c
160c extern void *objc_destructInstance(void *); objc_destructInstance(dou._do);
