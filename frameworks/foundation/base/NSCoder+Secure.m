// Secure coding, and the methods of keyed archives that give an error in place of an exception.
#import <Foundation/Foundation.h>

#include "secure_coding.h"

@interface NSKeyedUnarchiver (Base)
- (struct decoding *)_decoding;
@end

#define COLLECTIONS(each) each(NSArray) each(NSDictionary) each(NSOrderedSet) each(NSSet)
#define VALUES(each)                                                                                                   \
    each(NSAttributedString) each(NSCalendar) each(NSCharacterSet) each(NSData) each(NSDate) each(NSDateComponents)    \
        each(NSError) each(NSIndexPath) each(NSIndexSet) each(NSLocale) each(NSNull) each(NSString) each(NSTimeZone)   \
            each(NSURL) each(NSUUID) each(NSValue)

#define SUPPORT(name)                                                                                                  \
    @implementation name (RussetSecureCoding)                                                                          \
    +(BOOL)supportsSecureCoding {                                                                                      \
        return YES;                                                                                                    \
    }                                                                                                                  \
    @end

// The classes themselves have the other two methods of the protocol.
#pragma clang diagnostic ignored "-Wprotocol"
COLLECTIONS(SUPPORT)
VALUES(SUPPORT)

#define CLASS_OF(name) name.class,

static bool is_among(Class cls, id<NSFastEnumeration> classes) {
    for (Class each in classes)
        if ([cls isSubclassOfClass:each]) return true;
    return false;
}

// Base wraps a C array in an object of this class.
static bool is_c_array(Class cls) { return cls == NSClassFromString(@"_NSKeyedCoderOldStyleArray"); }

void secure_coding_check_support(Class cls, NSString *exception) {
    if (is_c_array(cls) || ([cls respondsToSelector:@selector(supportsSecureCoding)] && [cls supportsSecureCoding]))
        return;
    [NSException raise:exception format:@"The coder requires secure coding, which %@ does not support", cls];
}

void secure_coding_admit(NSKeyedUnarchiver *coder, Class cls) {
    if (!coder.requiresSecureCoding || cls == NSString.class || cls == NSNumber.class || is_c_array(cls)) return;
    struct decoding *state = coder._decoding;
    if (cls != NSMutableString.class && !is_among(cls, state->allowed))
        [NSException raise:NSInvalidUnarchiveOperationException
                    format:@"The archive has an object of class %@, where the allowed classes are %@", cls,
                           state->allowed.allObjects ?: @[]];
    secure_coding_check_support(cls, NSInvalidUnarchiveOperationException);
    // Base's own values do not name the classes of their parts, which are other values and collections.
    if (is_among(cls, @[ VALUES(CLASS_OF) ]))
        state->allowed =
            [state->allowed ?: NSSet.set setByAddingObjectsFromArray:@[ VALUES(CLASS_OF) COLLECTIONS(CLASS_OF) ]];
}

static NSError *coder_error(NSInteger code, NSString *reason) {
    reason = reason ?: @"The archive is damaged";
    return [NSError errorWithDomain:NSCocoaErrorDomain
                               code:code
                           userInfo:@{NSLocalizedDescriptionKey : reason, NSDebugDescriptionErrorKey : reason}];
}

static NSError *error_from(NSException *exception, NSInteger code) {
    return exception.userInfo[NSUnderlyingErrorKey] ?: coder_error(code, exception.reason);
}

id secure_coding_decode(NSKeyedUnarchiver *coder, id (^decode)(void)) {
    struct decoding *state = coder._decoding;
    NSSet *allowed = state->allowed;
    @try {
        id object = state->error ? nil : decode();
        return state->error ? nil : object;
    } @catch (NSException *exception) {
        if (!state->sets_error) @throw;
        [coder failWithError:error_from(exception, NSCoderReadCorruptError)];
        return nil;
    } @finally {
        state->allowed = allowed;
    }
}

@implementation NSCoder (RussetFailures)

- (NSDecodingFailurePolicy)decodingFailurePolicy {
    return NSDecodingFailurePolicyRaiseException;
}

- (NSError *)error {
    return nil;
}

- (NSSet *)allowedClasses {
    return nil;
}

- (void)failWithError:(NSError *)error {
    @throw [NSException exceptionWithName:NSInvalidUnarchiveOperationException
                                   reason:error.localizedDescription
                                 userInfo:@{NSUnderlyingErrorKey : error}];
}

- (NSError *)_takeError {
    return nil;
}

static id decode_top_level(NSCoder *coder, NSError **error, id (^decode)(void)) {
    NSError *failure;
    @try {
        id object = decode();
        failure = [coder _takeError];
        if (object && !failure) return object;
    } @catch (NSException *exception) {
        failure = error_from(exception, NSCoderReadCorruptError);
    }
    if (error) *error = failure ?: coder_error(NSCoderValueNotFoundError, @"The archive has no such object");
    return nil;
}

- (id)decodeTopLevelObjectAndReturnError:(NSError **)error {
    return decode_top_level(self, error, ^{ return [self decodeObject]; });
}

- (id)decodeTopLevelObjectForKey:(NSString *)key error:(NSError **)error {
    return decode_top_level(self, error, ^{ return [self decodeObjectForKey:key]; });
}

- (id)decodeTopLevelObjectOfClass:(Class)cls forKey:(NSString *)key error:(NSError **)error {
    return [self decodeTopLevelObjectOfClasses:[NSSet setWithObject:cls] forKey:key error:error];
}

- (id)decodeTopLevelObjectOfClasses:(NSSet *)classes forKey:(NSString *)key error:(NSError **)error {
    return decode_top_level(self, error, ^{ return [self decodeObjectOfClasses:classes forKey:key]; });
}

- (id)decodePropertyListForKey:(NSString *)key {
    return [self
        decodeObjectOfClasses:[NSSet setWithObjects:NSArray.class, NSDictionary.class, NSData.class, NSDate.class, nil]
                       forKey:key];
}

- (id)_decode:(Class)container of:(NSSet *)classes forKey:(NSString *)key {
    id object = [self decodeObjectOfClasses:[classes setByAddingObject:container] forKey:key];
    if (!object || [object isKindOfClass:container]) return object;
    [self failWithError:coder_error(NSCoderReadCorruptError,
                                    [NSString stringWithFormat:@"The object for %@ is no %@", key, container])];
    return nil;
}

- (NSArray *)decodeArrayOfObjectsOfClass:(Class)cls forKey:(NSString *)key {
    return [self decodeArrayOfObjectsOfClasses:[NSSet setWithObject:cls] forKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClasses:(NSSet *)classes forKey:(NSString *)key {
    return [self _decode:NSArray.class of:classes forKey:key];
}

- (NSDictionary *)decodeDictionaryWithKeysOfClass:(Class)keys objectsOfClass:(Class)objects forKey:(NSString *)key {
    return [self decodeDictionaryWithKeysOfClasses:[NSSet setWithObject:keys]
                                  objectsOfClasses:[NSSet setWithObject:objects]
                                            forKey:key];
}

- (NSDictionary *)decodeDictionaryWithKeysOfClasses:(NSSet *)keys
                                   objectsOfClasses:(NSSet *)objects
                                             forKey:(NSString *)key {
    return [self _decode:NSDictionary.class of:[keys setByAddingObjectsFromSet:objects] forKey:key];
}

@end

@implementation NSKeyedArchiver (RussetSecure)

- (instancetype)initRequiringSecureCoding:(BOOL)flag {
    self = [self init];
    self.requiresSecureCoding = flag;
    return self;
}

+ (NSData *)archivedDataWithRootObject:(id)object requiringSecureCoding:(BOOL)flag error:(NSError **)error {
    @try {
        NSKeyedArchiver *archiver = [[[self alloc] initRequiringSecureCoding:flag] autorelease];
        [archiver encodeObject:object forKey:@"root"];
        return archiver.encodedData;
    } @catch (NSException *exception) {
        if (error) *error = error_from(exception, NSCoderInvalidValueError);
        return nil;
    }
}

@end

@implementation NSKeyedUnarchiver (RussetSecure)

- (NSDecodingFailurePolicy)decodingFailurePolicy {
    return self._decoding->sets_error ? NSDecodingFailurePolicySetErrorAndReturn
                                      : NSDecodingFailurePolicyRaiseException;
}

- (void)setDecodingFailurePolicy:(NSDecodingFailurePolicy)policy {
    self._decoding->sets_error = policy == NSDecodingFailurePolicySetErrorAndReturn;
}

- (NSError *)error {
    return self._decoding->error;
}

- (NSError *)_takeError {
    NSError *error = [self._decoding->error autorelease];
    self._decoding->error = nil;
    return error;
}

- (NSSet *)allowedClasses {
    return self._decoding->allowed;
}

- (void)failWithError:(NSError *)error {
    if (!self._decoding->sets_error) [super failWithError:error];
    if (!self._decoding->error) self._decoding->error = [error retain];
}

- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key {
    return secure_coding_decode(self, ^{
        self._decoding->allowed = classes;
        return [self decodeObjectForKey:key];
    });
}

static id unarchive(Class unarchiver, NSData *data, NSError **error, id (^decode)(NSCoder *)) {
    NSKeyedUnarchiver *coder = [[[unarchiver alloc] initForReadingFromData:data error:error] autorelease];
    id object = coder ? decode_top_level(coder, error, ^{ return decode(coder); }) : nil;
    [object retain];
    [coder finishDecoding];
    return [object autorelease];
}

+ (id)unarchivedObjectOfClasses:(NSSet *)classes fromData:(NSData *)data error:(NSError **)error {
    return unarchive(self, data, error,
                     ^(NSCoder *coder) { return [coder decodeObjectOfClasses:classes forKey:@"root"]; });
}

+ (NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet *)classes fromData:(NSData *)data error:(NSError **)error {
    return unarchive(self, data, error,
                     ^id(NSCoder *coder) { return [coder decodeArrayOfObjectsOfClasses:classes forKey:@"root"]; });
}

+ (NSDictionary *)unarchivedDictionaryWithKeysOfClasses:(NSSet *)keys
                                       objectsOfClasses:(NSSet *)objects
                                               fromData:(NSData *)data
                                                  error:(NSError **)error {
    return unarchive(self, data, error, ^id(NSCoder *coder) {
        return [coder decodeDictionaryWithKeysOfClasses:keys objectsOfClasses:objects forKey:@"root"];
    });
}

+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error {
    return unarchive(self, data, error, ^(NSCoder *coder) {
        coder.requiresSecureCoding = NO;
        return [coder decodeObjectForKey:@"root"];
    });
}

@end
