// Things that a test waits for.
#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

XCT_CLASS @interface XCTestExpectation : NSObject
- (instancetype)initWithDescription:(NSString *)expectationDescription;
@property(copy) NSString *expectationDescription;
/// Whether it is a failure for this to be fulfilled.
@property(getter=isInverted) BOOL inverted;
/// How many calls of -fulfill it takes: 1 or more.
@property(nonatomic) NSUInteger expectedFulfillmentCount;
/// Whether one more call raises an exception. It is on for those from -[XCTestCase expectationWithDescription:].
@property BOOL assertForOverFulfill;
/// Any thread may call this.
- (void)fulfill;
@end

// Each kind below has a handler, which says whether an event counts toward fulfilling it.

typedef BOOL (^XCNotificationExpectationHandler)(NSNotification *notification);

XCT_CLASS @interface XCTNSNotificationExpectation : XCTestExpectation
- (instancetype)initWithName:(NSNotificationName)notificationName;
- (instancetype)initWithName:(NSNotificationName)notificationName object:(nullable id)object;
- (instancetype)initWithName:(NSNotificationName)notificationName
                      object:(nullable id)object
          notificationCenter:(NSNotificationCenter *)notificationCenter;
@property(readonly, copy) NSNotificationName notificationName;
@property(readonly, strong, nullable) id observedObject;
@property(readonly, strong) NSNotificationCenter *notificationCenter;
@property(copy, nullable) XCNotificationExpectationHandler handler;
@end

typedef BOOL (^XCKeyValueObservingExpectationHandler)(id observedObject, NSDictionary *change);

/// With neither a handler nor an expected value, any change fulfills it.
XCT_CLASS @interface XCTKVOExpectation : XCTestExpectation
- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object;
- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(nullable id)expectedValue;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue
                        options:(NSKeyValueObservingOptions)options;
@property(readonly, copy) NSString *keyPath;
@property(readonly, strong) id observedObject;
@property(readonly, strong, nullable) id expectedValue;
@property(readonly) NSKeyValueObservingOptions options;
@property(copy, nullable) XCKeyValueObservingExpectationHandler handler;
@end

typedef BOOL (^XCPredicateExpectationHandler)(void);

/// The predicate is evaluated again and again while a waiter waits.
XCT_CLASS @interface XCTNSPredicateExpectation : XCTestExpectation
- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(nullable id)object;
@property(readonly, copy) NSPredicate *predicate;
@property(readonly, strong, nullable) id object;
@property(copy, nullable) XCPredicateExpectationHandler handler;
@end

NS_ASSUME_NONNULL_END
