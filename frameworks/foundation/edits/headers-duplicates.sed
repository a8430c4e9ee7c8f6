# These headers declare a method twice, which is an error in a module that is built as C++20. The first means -row.
#: include/Foundation/NSIndexPath.h
100s/item/row/
#: include/Foundation/NSRegularExpression.h
125,130d
