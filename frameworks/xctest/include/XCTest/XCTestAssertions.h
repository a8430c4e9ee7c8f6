// The assertions. Each evaluates its expressions once, and may end with a format and its arguments, which are evaluated
// only on failure. A failure belongs to the test that is running, so they work in functions and on other threads too.
#import <XCTest/XCTestAssertionsImpl.h>

#define XCTFail(...) _XCTRegisterFailure(nil, @"failed", __VA_ARGS__)

#define XCTAssert(expression, ...) _XCT_TRUTH(expression, !, "((" #expression ") is true)", __VA_ARGS__)
#define XCTAssertTrue(expression, ...) _XCT_TRUTH(expression, !, "((" #expression ") is true)", __VA_ARGS__)
#define XCTAssertFalse(expression, ...) _XCT_TRUTH(expression, !!, "((" #expression ") is false)", __VA_ARGS__)

#define XCTAssertNil(expression, ...) _XCT_NIL(expression, !=, "((" #expression ") == nil)", __VA_ARGS__)
#define XCTAssertNotNil(expression, ...) _XCT_NIL(expression, ==, "((" #expression ") != nil)", __VA_ARGS__)

// Objects, by -isEqual: or by address.

#define XCTAssertEqualObjects(a, b, ...)                                                                               \
    _XCT_OBJECTS(a, b, _xct_a != _xct_b && ![_xct_a isEqual:_xct_b], "((" #a ") equal to (" #b "))",                   \
                 "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqualObjects(a, b, ...)                                                                            \
    _XCT_OBJECTS(a, b, _xct_a == _xct_b || [_xct_a isEqual:_xct_b], "((" #a ") not equal to (" #b "))", "is equal to", \
                 __VA_ARGS__)
#define XCTAssertIdentical(a, b, ...)                                                                                  \
    _XCT_OBJECTS(a, b, _xct_a != _xct_b, "((" #a ") identical to (" #b "))", "is not identical to", __VA_ARGS__)
#define XCTAssertNotIdentical(a, b, ...)                                                                               \
    _XCT_OBJECTS(a, b, _xct_a == _xct_b, "((" #a ") not identical to (" #b "))", "is identical to", __VA_ARGS__)

// Numbers and pointers, by C's operators.

#define XCTAssertEqual(a, b, ...) _XCT_SCALARS(a, b, !=, "((" #a ") equal to (" #b "))", "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqual(a, b, ...)                                                                                   \
    _XCT_SCALARS(a, b, ==, "((" #a ") not equal to (" #b "))", "is equal to", __VA_ARGS__)
#define XCTAssertGreaterThan(a, b, ...)                                                                                \
    _XCT_SCALARS(a, b, <=, "((" #a ") greater than (" #b "))", "is not greater than", __VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(a, b, ...)                                                                         \
    _XCT_SCALARS(a, b, <, "((" #a ") greater than or equal to (" #b "))", "is less than", __VA_ARGS__)
#define XCTAssertLessThan(a, b, ...)                                                                                   \
    _XCT_SCALARS(a, b, >=, "((" #a ") less than (" #b "))", "is not less than", __VA_ARGS__)
#define XCTAssertLessThanOrEqual(a, b, ...)                                                                            \
    _XCT_SCALARS(a, b, >, "((" #a ") less than or equal to (" #b "))", "is greater than", __VA_ARGS__)

#define XCTAssertEqualWithAccuracy(a, b, accuracy, ...)                                                                \
    _XCT_NEAR(a, b, accuracy, !!, "((" #a ") equal to (" #b ") +/- (" #accuracy "))", "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(a, b, accuracy, ...)                                                             \
    _XCT_NEAR(a, b, accuracy, !, "((" #a ") not equal to (" #b ") +/- (" #accuracy "))", "is equal to", __VA_ARGS__)

// Exceptions. "Specific" ones must be of a class, and "Named" ones must also have a name.

#define XCTAssertThrows(expression, ...)                                                                               \
    _XCT_THROWS(expression, YES, Nil, nil, "((" #expression ") throws)", __VA_ARGS__)
#define XCTAssertThrowsSpecific(expression, kind, ...)                                                                 \
    _XCT_THROWS(expression, YES, [kind class], nil, "((" #expression ") throws <" #kind ">)", __VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(expression, kind, name, ...)                                                      \
    _XCT_THROWS(expression, YES, [kind class], name, "((" #expression ") throws <" #kind ", " #name ">)", __VA_ARGS__)
#define XCTAssertNoThrow(expression, ...)                                                                              \
    _XCT_THROWS(expression, NO, Nil, nil, "((" #expression ") does not throw)", __VA_ARGS__)
#define XCTAssertNoThrowSpecific(expression, kind, ...)                                                                \
    _XCT_THROWS(expression, NO, [kind class], nil, "((" #expression ") does not throw <" #kind ">)", __VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(expression, kind, name, ...)                                                     \
    _XCT_THROWS(expression, NO, [kind class], name, "((" #expression ") does not throw <" #kind ", " #name ">)",       \
                __VA_ARGS__)

// These end the test as skipped. In +setUp they skip the whole class.

#define XCTSkip(...) _XCTSkip(__FILE__, __LINE__, NULL, _XCT_MESSAGE(__VA_ARGS__))
#define XCTSkipIf(expression, ...)                                                                                     \
    ((expression) ? _XCTSkip(__FILE__, __LINE__, "(" #expression ") is true", _XCT_MESSAGE(__VA_ARGS__)) : (void)0)
#define XCTSkipUnless(expression, ...)                                                                                 \
    ((expression) ? (void)0 : _XCTSkip(__FILE__, __LINE__, "(" #expression ") is false", _XCT_MESSAGE(__VA_ARGS__)))
