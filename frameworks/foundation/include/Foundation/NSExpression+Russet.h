// The kinds of expression that Base lacks.
#import <Foundation/NSExpression.h>
#import <Foundation/NSPredicate.h>

@interface NSExpression (RussetKinds)
+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate;
+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(NSArray *)arguments;
+ (NSExpression *)expressionForBlock:(id (^)(id object, NSArray *arguments, NSMutableDictionary *context))block
                           arguments:(NSArray<NSExpression *> *)arguments;
+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)ifTrue
                           falseExpression:(NSExpression *)ifFalse;
@property(readonly, copy) NSPredicate *predicate;
@property(readonly, copy) NSExpression *trueExpression;
@property(readonly, copy) NSExpression *falseExpression;
@property(readonly, copy) id (^expressionBlock)(id, NSArray *, NSMutableDictionary *);
@end
