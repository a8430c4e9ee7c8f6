// Moving, scaling and turning the plane. Angles are in radians, from the x axis towards the y axis.
#ifndef CGAFFINETRANSFORM_H_
#define CGAFFINETRANSFORM_H_

#include <CoreGraphics/CGGeometry.h>

CG_EXTERN const CGAffineTransform CGAffineTransformIdentity;

CG_EXTERN CGAffineTransform CGAffineTransformMake(CGFloat a, CGFloat b, CGFloat c, CGFloat d, CGFloat tx, CGFloat ty);
CG_EXTERN CGAffineTransform CGAffineTransformMakeTranslation(CGFloat tx, CGFloat ty);
CG_EXTERN CGAffineTransform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy);
CG_EXTERN CGAffineTransform CGAffineTransformMakeRotation(CGFloat angle);

/// Does `first` and then `second`.
CG_EXTERN CGAffineTransform CGAffineTransformConcat(CGAffineTransform first, CGAffineTransform second);

// These three put their step before the transform.
CG_EXTERN CGAffineTransform CGAffineTransformTranslate(CGAffineTransform transform, CGFloat tx, CGFloat ty);
CG_EXTERN CGAffineTransform CGAffineTransformScale(CGAffineTransform transform, CGFloat sx, CGFloat sy);
CG_EXTERN CGAffineTransform CGAffineTransformRotate(CGAffineTransform transform, CGFloat angle);

/// The transform that undoes this one, or this one if there is none.
CG_EXTERN CGAffineTransform CGAffineTransformInvert(CGAffineTransform transform);

CG_EXTERN bool CGAffineTransformEqualToTransform(CGAffineTransform first, CGAffineTransform second);
CG_EXTERN bool CGAffineTransformIsIdentity(CGAffineTransform transform);

CG_EXTERN CGPoint CGPointApplyAffineTransform(CGPoint point, CGAffineTransform transform);
CG_EXTERN CGSize CGSizeApplyAffineTransform(CGSize size, CGAffineTransform transform);

/// The smallest rectangle around the four transformed corners.
CG_EXTERN CGRect CGRectApplyAffineTransform(CGRect rect, CGAffineTransform transform);

#endif
