// What Base lacks for errors.
#import <Foundation/NSArray.h>
#import <Foundation/NSError.h>

GS_EXPORT NSString *const NSHelpAnchorErrorKey;
GS_EXPORT NSString *const NSMultipleUnderlyingErrorsKey;

@interface NSError (RussetDescriptions)
@property(readonly, copy) NSString *helpAnchor;
@property(readonly, copy) NSArray<NSError *> *underlyingErrors;

/// The provider is asked for each value that an error of the domain does not have in its user info.
+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain)domain
                                 provider:(id (^)(NSError *error, NSString *key))provider;
+ (id (^)(NSError *error, NSString *key))userInfoValueProviderForDomain:(NSErrorDomain)domain;
@end
