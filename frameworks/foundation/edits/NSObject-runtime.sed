# Base's NSCopyObject copies the isa word, and so the count. base/root.m has ours.
#: Source/NSCopyObject.m
1i #define NSCopyObject base_NSCopyObject

# Base expects class_conformsToProtocol to search superclasses (base/root.m), and defines the runtime's own
# objc_enumerationMutation, which base/language.m installs as the handler instead.
#: Source/NSObject.m
1i #define class_conformsToProtocol remedy_class_conformsToProtocol
1i #define objc_enumerationMutation base_objc_enumerationMutation

# Base counts allocations in a method that the runtime skips. See base/statistics.m.
#: Source/NSDebug.m
1i #define GSSetDebugAllocationFunctions base_GSSetDebugAllocationFunctions

# -autorelease ends in this file, and objc_autorelease may send -autorelease.
#: Source/NSAutoreleasePool.m
1i #define objc_autorelease _objc_rootAutorelease

# These cast nil to a union that has an id but no plain pointer.
#: Source/NSKeyedUnarchiver.m Source/NSNotificationCenter.m
1i #define nil ((id)0)

# This class boxes C++ exceptions for a hook that Russet never calls, and its types clash with the unwinder's.
#: Source/CXXException.m
d
