# As it starts, Base loads every one of glibc's converters to ask whether it takes //TRANSLIT. All do. The loading
# costs each program milliseconds, and makes Valgrind report the dynamic linker.
#: Source/Additions/Unicode.m
372d
383,392c entry->lossy = lossy;
