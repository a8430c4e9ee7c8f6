# The headers take TARGET_OS_MAC to mean Mach, which is absent, and Objective-C objects, which are present.
#: include/dispatch/base.h include/dispatch/source.h include/dispatch/time.h
s/^#if TARGET_OS_MAC/#if 0/
#: include/os/object.h
61,72d

# These would give every program a MIN and a MAX that evaluate their arguments twice, and macros `major` and `minor`.
#: include/os/generic_unix_base.h
/^#include <sys\/(param|sysmacros)\.h>/d
