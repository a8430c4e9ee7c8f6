// Affine transforms of the plane.
#include <CoreGraphics/CGAffineTransform.h>

#include <math.h>

const CGAffineTransform CGAffineTransformIdentity = {1, 0, 0, 1, 0, 0};

CGAffineTransform CGAffineTransformMake(CGFloat a, CGFloat b, CGFloat c, CGFloat d, CGFloat tx, CGFloat ty) {
    return (CGAffineTransform){a, b, c, d, tx, ty};
}

CGAffineTransform CGAffineTransformMakeTranslation(CGFloat tx, CGFloat ty) {
    return (CGAffineTransform){1, 0, 0, 1, tx, ty};
}

CGAffineTransform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy) { return (CGAffineTransform){sx, 0, 0, sy, 0, 0}; }

CGAffineTransform CGAffineTransformMakeRotation(CGFloat angle) {
    return (CGAffineTransform){cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0};
}

CGSize CGSizeApplyAffineTransform(CGSize size, CGAffineTransform t) {
    return CGSizeMake(t.a * size.width + t.c * size.height, t.b * size.width + t.d * size.height);
}

CGPoint CGPointApplyAffineTransform(CGPoint point, CGAffineTransform t) {
    return CGPointMake(t.a * point.x + t.c * point.y + t.tx, t.b * point.x + t.d * point.y + t.ty);
}

CGRect CGRectApplyAffineTransform(CGRect rect, CGAffineTransform transform) {
    if (CGRectIsNull(rect)) return rect;
    CGRect bounds = CGRectNull;
    for (int corner = 0; corner < 4; corner++) {
        CGPoint point = CGPointMake(corner & 1 ? CGRectGetMaxX(rect) : CGRectGetMinX(rect),
                                    corner & 2 ? CGRectGetMaxY(rect) : CGRectGetMinY(rect));
        bounds = CGRectUnion(bounds, (CGRect){CGPointApplyAffineTransform(point, transform), CGSizeZero});
    }
    return bounds;
}

// A transform is where it takes the two unit steps and the origin.
CGAffineTransform CGAffineTransformConcat(CGAffineTransform first, CGAffineTransform second) {
    CGSize x = CGSizeApplyAffineTransform(CGSizeMake(first.a, first.b), second);
    CGSize y = CGSizeApplyAffineTransform(CGSizeMake(first.c, first.d), second);
    CGPoint origin = CGPointApplyAffineTransform(CGPointMake(first.tx, first.ty), second);
    return (CGAffineTransform){x.width, x.height, y.width, y.height, origin.x, origin.y};
}

CGAffineTransform CGAffineTransformTranslate(CGAffineTransform transform, CGFloat tx, CGFloat ty) {
    return CGAffineTransformConcat(CGAffineTransformMakeTranslation(tx, ty), transform);
}

CGAffineTransform CGAffineTransformScale(CGAffineTransform transform, CGFloat sx, CGFloat sy) {
    return CGAffineTransformConcat(CGAffineTransformMakeScale(sx, sy), transform);
}

CGAffineTransform CGAffineTransformRotate(CGAffineTransform transform, CGFloat angle) {
    return CGAffineTransformConcat(CGAffineTransformMakeRotation(angle), transform);
}

CGAffineTransform CGAffineTransformInvert(CGAffineTransform t) {
    CGFloat determinant = t.a * t.d - t.b * t.c;
    if (determinant == 0) return t;
    CGAffineTransform linear = {t.d / determinant, -t.b / determinant, -t.c / determinant, t.a / determinant, 0, 0};
    return CGAffineTransformTranslate(linear, -t.tx, -t.ty);
}

bool CGAffineTransformEqualToTransform(CGAffineTransform first, CGAffineTransform second) {
    return first.a == second.a && first.b == second.b && first.c == second.c && first.d == second.d &&
           first.tx == second.tx && first.ty == second.ty;
}

bool CGAffineTransformIsIdentity(CGAffineTransform transform) {
    return CGAffineTransformEqualToTransform(transform, CGAffineTransformIdentity);
}
