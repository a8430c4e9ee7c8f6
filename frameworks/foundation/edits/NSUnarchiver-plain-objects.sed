# Base 1.28 archived objects that have no coding methods, since its NSObject had empty ones. Those archives must open.
#: Source/NSKeyedUnarchiver.m Source/NSUnarchiver.m
s/\[([a-z]+) initWithCoder: *self\]/([\1 respondsToSelector: @selector(initWithCoder:)] ? & : \1)/
