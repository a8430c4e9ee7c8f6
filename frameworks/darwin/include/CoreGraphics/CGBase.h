// The types of plane geometry. Foundation's NSPoint, NSSize and NSRect are other names for these.
#ifndef CGBASE_H_
#define CGBASE_H_

#include <darwin/linkage.h>

#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CG_EXTERN _DARWIN_EXPORT
#define CG_INLINE _DARWIN_INLINE

// Lets @(...) make an NSValue of a structure.
#define CG_BOXABLE __attribute__((objc_boxable))

#define CGFLOAT_DEFINED 1
#define CGFLOAT_EPSILON DBL_EPSILON
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_MAX DBL_MAX
#define CGFLOAT_MIN DBL_MIN
#define CGFLOAT_TYPE double
#define CGVECTOR_DEFINED 1

typedef CGFLOAT_TYPE CGFloat;

typedef struct CG_BOXABLE CGPoint {
    CGFloat x, y;
} CGPoint;

typedef struct CG_BOXABLE CGSize {
    CGFloat width, height;
} CGSize;

typedef struct CG_BOXABLE CGVector {
    CGFloat dx, dy;
} CGVector;

typedef struct CG_BOXABLE CGRect {
    CGPoint origin;
    CGSize size;
} CGRect;

enum { CGRectMinXEdge, CGRectMinYEdge, CGRectMaxXEdge, CGRectMaxYEdge };
typedef uint32_t CGRectEdge;

/// Takes (x, y) to (a x + c y + tx, b x + d y + ty).
typedef struct CGAffineTransform {
    CGFloat a, b, c, d, tx, ty;
} CGAffineTransform;

#endif
