# These headers declare a method twice, which is an error in a module that is built as C++20. The first means -row.
#: include/Foundation/NSIndexPath.h
100s/item/row/
#: include/Foundation/NSRegularExpression.h
125,130d

# GSConfig.h makes UTF32Char a macro, which hides Darwin's type. A function that names it would then differ between
# Foundation's module and a file that has included the same header as text.
#: include/GNUstepBase/GSVersionMacros.h
218a #undef UTF32Char
