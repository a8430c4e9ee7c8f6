// CoreGraphics' geometry. There is no drawing: no contexts, colours, paths or images.
#include <CoreGraphics/CGAffineTransform.h>
#include <CoreGraphics/CGGeometry.h>
