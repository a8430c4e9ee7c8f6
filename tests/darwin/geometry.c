// test: once
// CoreGraphics' rectangles and transforms.
#include "check.h"

#include <CoreGraphics/CoreGraphics.h>
#include <math.h>

static bool is(CGRect rect, CGFloat x, CGFloat y, CGFloat width, CGFloat height) {
    return rect.origin.x == x && rect.origin.y == y && rect.size.width == width && rect.size.height == height;
}

static const CGRect box = {{10, 20}, {30, 40}}, flipped = {{40, 60}, {-30, -40}};

TEST(a_negative_size_means_the_same_rectangle) {
    CHECK(is(CGRectStandardize(flipped), 10, 20, 30, 40));
    CHECK(CGRectEqualToRect(box, flipped));
    CHECK(CGRectGetMinX(flipped) == 10 && CGRectGetMidY(flipped) == 40 && CGRectGetMaxY(flipped) == 60);
    CHECK(is(CGRectOffset(flipped, 1, 2), 11, 22, 30, 40));
    CHECK(is(CGRectInset(flipped, 5, -5), 15, 15, 20, 50));
    CHECK(is(CGRectIntegral(CGRectMake(-0.5, 1.5, 1, 1)), -1, 1, 2, 2));
}

TEST(the_null_rectangle_is_nowhere) {
    CHECK(CGRectIsNull(CGRectIntersection(box, CGRectMake(41, 20, 5, 5))));
    CHECK(CGRectIsNull(CGRectInset(box, 16, 0)) && CGRectIsNull(CGRectOffset(CGRectNull, 1, 1)));
    CHECK(is(CGRectUnion(CGRectNull, box), 10, 20, 30, 40));
    CHECK(CGRectIsEmpty(CGRectNull) && CGRectIsEmpty(CGRectZero) && !CGRectIsNull(CGRectZero));
    CHECK(!CGRectIntersectsRect(CGRectNull, CGRectNull) && !CGRectContainsPoint(CGRectNull, CGPointZero));
    CHECK(CGRectIsInfinite(CGRectInfinite) && CGRectContainsRect(CGRectInfinite, box));
}

TEST(a_rectangle_has_its_lower_edges_but_not_its_upper_ones) {
    CHECK(CGRectContainsPoint(box, CGPointMake(10, 20)) && !CGRectContainsPoint(box, CGPointMake(40, 30)));
    CHECK(CGRectContainsRect(box, box) && !CGRectContainsRect(box, CGRectOffset(box, 1, 0)));
    CHECK(CGRectIntersectsRect(box, CGRectOffset(box, 29, 0)) && !CGRectIntersectsRect(box, CGRectOffset(box, 30, 0)));
    CHECK(is(CGRectIntersection(box, CGRectOffset(box, 25, -10)), 35, 20, 5, 30));
    CHECK(is(CGRectUnion(box, CGRectOffset(box, 25, -10)), 10, 10, 55, 50));
}

TEST(a_slice_is_cut_from_any_edge) {
    CGRect slice, rest;
    CGRectDivide(box, &slice, &rest, 5, CGRectMinXEdge);
    CHECK(is(slice, 10, 20, 5, 40) && is(rest, 15, 20, 25, 40));
    CGRectDivide(flipped, &slice, &rest, 5, CGRectMaxYEdge);
    CHECK(is(slice, 10, 55, 30, 5) && is(rest, 10, 20, 30, 35));
    CGRectDivide(box, &slice, &rest, 99, CGRectMaxXEdge);
    CHECK(is(slice, 10, 20, 30, 40) && is(rest, 10, 20, 0, 40));
}

TEST(transforms_compose_and_invert) {
    CGAffineTransform scale_then_move = CGAffineTransformScale(CGAffineTransformMakeTranslation(5, 6), 2, -4);
    CHECK(CGPointEqualToPoint(CGPointApplyAffineTransform(CGPointMake(1, 1), scale_then_move), CGPointMake(7, 2)));
    CHECK(CGSizeEqualToSize(CGSizeApplyAffineTransform(CGSizeMake(1, 1), scale_then_move), CGSizeMake(2, -4)));
    CHECK(is(CGRectApplyAffineTransform(box, scale_then_move), 25, -234, 60, 160));

    CGAffineTransform sheared = CGAffineTransformMake(1, 2, 3, 4, 5, 6), flat = CGAffineTransformMakeScale(0, 1);
    CHECK(CGAffineTransformIsIdentity(CGAffineTransformConcat(sheared, CGAffineTransformInvert(sheared))));
    CHECK(CGAffineTransformEqualToTransform(CGAffineTransformInvert(flat), flat));

    CGPoint turned = CGPointApplyAffineTransform(CGPointMake(1, 0), CGAffineTransformMakeRotation(M_PI_2));
    CHECK(fabs(turned.x) < 1e-15 && turned.y == 1);
}
