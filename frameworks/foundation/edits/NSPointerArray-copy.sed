# Copying logs every element.
#: Source/NSPointerArray.m
349d
