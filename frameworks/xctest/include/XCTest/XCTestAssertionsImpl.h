// What the assertions expand to. `claim` is a C string that says what should have held.
#import <XCTest/XCTestDefines.h>

#pragma clang system_header

NS_ASSUME_NONNULL_BEGIN

@class XCTestCase;

/// Records a failure of `test`, or of the running test if that is nil. Other libraries' matchers call this too.
XCT_EXPORT void _XCTFailureHandler(XCTestCase *_Nullable test, BOOL expected, const char *file, NSUInteger line,
                                   NSString *condition, NSString *_Nullable format, ...) NS_FORMAT_FUNCTION(6, 7);

XCT_EXPORT NSString *_XCTMessage(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
XCT_EXPORT NSString *_XCTDescribe(const void *value, const char *type, size_t size);
XCT_EXPORT NSString *_XCTComparison(id _Nullable a, const char *relation, id _Nullable b, id _Nullable accuracy);

/// `detail` says what was seen instead, and `message` is the user's.
XCT_EXPORT void _XCTClaimFailed(const char *file, int line, const char *claim, NSString *_Nullable detail,
                                NSString *message);

// In the next three, `thrown` is nil for what is not an object, such as a C++ exception.

/// Throws again what XCTest itself throws to end a test.
XCT_EXPORT void _XCTPassOn(id _Nullable thrown);
XCT_EXPORT BOOL _XCTThrownMatches(id _Nullable thrown, Class _Nullable kind, NSString *_Nullable name);
XCT_EXPORT void _XCTClaimThrew(const char *file, int line, const char *claim, id _Nullable thrown, BOOL expected,
                               NSString *message);

XCT_EXPORT void _XCTSkip(const char *file, int line, const char *_Nullable cause, NSString *message);

NS_ASSUME_NONNULL_END

// The empty literal joins a format of either kind, @"..." or "...", and stands in for a missing one.
#define _XCT_MESSAGE(...) _XCTMessage(@"" __VA_ARGS__)

#define _XCTRegisterFailure(test, condition, ...)                                                                      \
    _XCTFailureHandler(test, YES, __FILE__, __LINE__, condition, @"" __VA_ARGS__)

#define _XCT_FAILED(claim, detail, ...) _XCTClaimFailed(__FILE__, __LINE__, claim, detail, _XCT_MESSAGE(__VA_ARGS__))
#define _XCT_DESCRIBE(variable) _XCTDescribe((const void *)&variable, @encode(__typeof__(variable)), sizeof variable)

// clang-format off

// The statements come last, so that they may hold commas. Copied to a variable, a literal such as 0 would draw a
// warning about signs that the user's own comparison would not.
#define _XCT_GUARDED(claim, message, ...) \
    ({ \
        @try { \
            _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wsign-compare\"") \
            __VA_ARGS__ \
            _Pragma("clang diagnostic pop") \
        } @catch (id _xct_thrown) { \
            _XCTPassOn(_xct_thrown); \
            _XCTClaimThrew(__FILE__, __LINE__, claim, _xct_thrown, NO, message); \
        } @catch (...) { \
            _XCTClaimThrew(__FILE__, __LINE__, claim, nil, NO, message); \
        } \
    })

#define _XCT_TRUTH(expression, fails, claim, ...) \
    _XCT_GUARDED(claim, _XCT_MESSAGE(__VA_ARGS__), \
        if (fails(expression)) _XCT_FAILED(claim, nil, __VA_ARGS__);)

#define _XCT_NIL(expression, fails, claim, ...) \
    _XCT_GUARDED(claim, _XCT_MESSAGE(__VA_ARGS__), \
        id _xct_a = (expression); \
        if (_xct_a fails nil) _XCT_FAILED(claim, _xct_a ? _XCTMessage(@"\"%@\"", _xct_a) : nil, __VA_ARGS__);)

#define _XCT_OBJECTS(a, b, fails, claim, relation, ...) \
    _XCT_GUARDED(claim, _XCT_MESSAGE(__VA_ARGS__), \
        id _xct_a = (a); \
        id _xct_b = (b); \
        if (fails) _XCT_FAILED(claim, _XCTComparison(_xct_a, relation, _xct_b, nil), __VA_ARGS__);)

#define _XCT_SCALARS(a, b, fails, claim, relation, ...) \
    _XCT_GUARDED(claim, _XCT_MESSAGE(__VA_ARGS__), \
        __typeof__(a) _xct_a = (a); \
        __typeof__(b) _xct_b = (b); \
        if (_xct_a fails _xct_b) \
            _XCT_FAILED(claim, _XCTComparison(_XCT_DESCRIBE(_xct_a), relation, _XCT_DESCRIBE(_xct_b), nil), \
                        __VA_ARGS__);)

// The smaller is taken from the larger, since they may be unsigned. Equal infinities are near, and NaN is near nothing.
#define _XCT_NEAR(a, b, accuracy, fails_if_far, claim, relation, ...) \
    _XCT_GUARDED(claim, _XCT_MESSAGE(__VA_ARGS__), \
        __typeof__(a) _xct_a = (a); \
        __typeof__(b) _xct_b = (b); \
        __typeof__(accuracy) _xct_c = (accuracy); \
        if (fails_if_far(_xct_a != _xct_b && !((_xct_a > _xct_b ? _xct_a - _xct_b : _xct_b - _xct_a) <= _xct_c))) \
            _XCT_FAILED(claim, _XCTComparison(_XCT_DESCRIBE(_xct_a), relation, _XCT_DESCRIBE(_xct_b), \
                                              _XCT_DESCRIBE(_xct_c)), __VA_ARGS__);)

#define _XCT_JUDGE_THROWN(thrown, wanted, kind, name, claim, ...) \
    if (_XCTThrownMatches(thrown, kind, name) != wanted) \
        _XCTClaimThrew(__FILE__, __LINE__, claim, thrown, YES, _XCT_MESSAGE(__VA_ARGS__))

#define _XCT_THROWS(expression, wanted, kind, name, claim, ...) \
    ({ \
        BOOL _xct_returned = NO; \
        @try { \
            (void)(expression); \
            _xct_returned = YES; \
        } @catch (id _xct_thrown) { \
            _XCTPassOn(_xct_thrown); \
            _XCT_JUDGE_THROWN(_xct_thrown, wanted, kind, name, claim, __VA_ARGS__); \
        } @catch (...) { \
            _XCT_JUDGE_THROWN(nil, wanted, kind, name, claim, __VA_ARGS__); \
        } \
        if (_xct_returned && wanted) _XCT_FAILED(claim, nil, __VA_ARGS__); \
    })

// clang-format on
