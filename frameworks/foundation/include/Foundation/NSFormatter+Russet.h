// What Base lacks for formatting dates and working with decimals.
#import <Foundation/NSDateFormatter.h>

GS_EXPORT NSString *const NSDecimalNumberExactnessException;
GS_EXPORT NSString *const NSDecimalNumberOverflowException;
GS_EXPORT NSString *const NSDecimalNumberUnderflowException;
GS_EXPORT NSString *const NSDecimalNumberDivideByZeroException;

@interface NSDateFormatter (RussetTemplates)
/// Sets the pattern that shows these fields, such as `yMMMd`, in the order of the formatter's locale.
- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields;
@end
