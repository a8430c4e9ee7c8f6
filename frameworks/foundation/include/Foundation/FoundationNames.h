// Names that a Mac's Foundation declares, for what Base has under another name or none.
#import <Foundation/NSObject.h>

@class NSString;

// The kinds of constant string.
typedef NSString *NSCalendarIdentifier;
typedef NSString *NSErrorUserInfoKey;
typedef NSString *NSFileAttributeKey;
typedef NSString *NSFileAttributeType;
typedef NSString *NSHTTPCookiePropertyKey;
typedef NSString *NSLocaleKey;
typedef NSString *NSStreamPropertyKey;
typedef NSString *NSStreamSocketSecurityLevel;
typedef NSString *NSTextCheckingKey;
typedef NSString *NSValueTransformerName;

GS_EXPORT NSString *const NSMachErrorDomain;
GS_EXPORT NSErrorUserInfoKey const NSDebugDescriptionErrorKey, NSLocalizedFailureErrorKey;

#define NSGEOMETRY_TYPES_SAME_AS_CGGEOMETRY_TYPES 1
#define NSEDGEINSETS_DEFINED 1

#define NSLocalizedStringWithDefaultValue(key, tableName, bundle, fallback, comment)                                   \
    [bundle localizedStringForKey:(key) value:(fallback)table:(tableName)]

@interface NSObject (RussetDebugging)
/// What a debugger shows. Unless it is overridden, it is the description.
- (NSString *)debugDescription;
+ (NSString *)debugDescription;
@end

@interface NSObject (RussetRoot)
/// A class that counts its own references is asked these before it is weakly referenced, and as one is loaded.
- (BOOL)allowsWeakReference;
- (BOOL)retainWeakReference;
@end
