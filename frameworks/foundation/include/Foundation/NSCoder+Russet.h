// Secure coding, and decoding that gives an error in place of an exception.
#import <Foundation/NSArray.h>
#import <Foundation/NSAttributedString.h>
#import <Foundation/NSCalendar.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSIndexPath.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSKeyedArchiver.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>
#import <Foundation/NSTimeZone.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSUUID.h>
#import <Foundation/NSValue.h>

typedef NS_ENUM(NSInteger, NSDecodingFailurePolicy) {
    NSDecodingFailurePolicyRaiseException,
    NSDecodingFailurePolicySetErrorAndReturn,
};

@interface NSCoder (RussetFailures)
@property(readonly) NSDecodingFailurePolicy decodingFailurePolicy;
@property(readonly, copy) NSError *error;
@property(readonly, copy) NSSet *allowedClasses;

- (void)failWithError:(NSError *)error;
- (id)decodePropertyListForKey:(NSString *)key;
- (NSArray *)decodeArrayOfObjectsOfClass:(Class)cls forKey:(NSString *)key;
- (NSArray *)decodeArrayOfObjectsOfClasses:(NSSet *)classes forKey:(NSString *)key;
- (NSDictionary *)decodeDictionaryWithKeysOfClass:(Class)keys objectsOfClass:(Class)objects forKey:(NSString *)key;
- (NSDictionary *)decodeDictionaryWithKeysOfClasses:(NSSet *)keys
                                   objectsOfClasses:(NSSet *)objects
                                             forKey:(NSString *)key;
@end

@interface NSKeyedArchiver (RussetSecure)
- (instancetype)initRequiringSecureCoding:(BOOL)flag;
@end

@interface NSKeyedArchiver (RussetData)
/// Finishes encoding, if that has not been done.
@property(readonly, strong) NSData *encodedData;
@end

@interface NSKeyedUnarchiver (RussetSecure)
@property(readwrite) NSDecodingFailurePolicy decodingFailurePolicy;
+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error;
@end

#define RUSSET_SECURE(name)                                                                                            \
    @interface name (RussetSecureCoding) <NSSecureCoding>                                                              \
    @end
RUSSET_SECURE(NSArray)
RUSSET_SECURE(NSAttributedString)
RUSSET_SECURE(NSCalendar)
RUSSET_SECURE(NSCharacterSet)
RUSSET_SECURE(NSData)
RUSSET_SECURE(NSDate)
RUSSET_SECURE(NSDateComponents)
RUSSET_SECURE(NSDictionary)
RUSSET_SECURE(NSError)
RUSSET_SECURE(NSIndexPath)
RUSSET_SECURE(NSIndexSet)
RUSSET_SECURE(NSLocale)
RUSSET_SECURE(NSNull)
RUSSET_SECURE(NSOrderedSet)
RUSSET_SECURE(NSSet)
RUSSET_SECURE(NSString)
RUSSET_SECURE(NSTimeZone)
RUSSET_SECURE(NSURL)
RUSSET_SECURE(NSUUID)
RUSSET_SECURE(NSValue)
#undef RUSSET_SECURE
