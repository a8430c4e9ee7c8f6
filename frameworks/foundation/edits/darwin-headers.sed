# Base has a few of a Mac's macros, some of them empty. Programs get the whole set from Darwin's headers, along with
# what else a Mac's Foundation brings. Base would take the release that those name as a wish to hide its own extensions.
#: include/GNUstepBase/GSVersionMacros.h
26i #include <darwin/prelude.h>
79,83d
#: include/Foundation/NSObjCRuntime.h
120,154d
168,185d
299,302d
312,329d

# Base takes MIN and MAX from <sys/param.h>, where they evaluate an argument twice.
#: include/Foundation/NSObjCRuntime.h
41i #undef MIN\n#undef MAX\n#include <darwin/min_max.h>

# One definition of CGRect serves CoreGraphics and Foundation, whichever is included first.
#: include/CoreFoundation/CFCGTypes.h
27,128c #include <CoreGraphics/CGBase.h>

# C and C++ may include these, as with the starter.
#: include/Foundation/Foundation.h include/Foundation/NSObjCRuntime.h include/Foundation/NSObject.h
#: include/Foundation/NSRange.h
1i #ifndef __OBJC__\n#include <GNUstepBase/PlainC.h>\n#else
$a #endif

# Programs written for Base 1.28 may name the structures by its tags.
#: include/Foundation/NSGeometry.h
28i #define _NSPoint CGPoint\n#define _NSSize CGSize\n#define _NSRect CGRect

# On a Mac, a file that imports only the collections' headers knows this name.
#: include/Foundation/NSObjCRuntime.h
243a @class NSNumber;
