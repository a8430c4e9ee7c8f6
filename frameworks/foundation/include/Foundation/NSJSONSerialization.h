// JSON, to and from Foundation's objects. This takes the place of Base's header of the same name.
#ifndef RUSSET_FOUNDATION_NSJSONSERIALIZATION_H
#define RUSSET_FOUNDATION_NSJSONSERIALIZATION_H

#import <Foundation/NSObject.h>

@class NSData, NSError, NSInputStream, NSOutputStream;

typedef NS_OPTIONS(NSUInteger, NSJSONReadingOptions) {
    NSJSONReadingMutableContainers = 1 << 0,
    NSJSONReadingMutableLeaves = 1 << 1,
    NSJSONReadingFragmentsAllowed = 1 << 2,
    NSJSONReadingAllowFragments = NSJSONReadingFragmentsAllowed,
};

typedef NS_OPTIONS(NSUInteger, NSJSONWritingOptions) {
    NSJSONWritingPrettyPrinted = 1 << 0,
    NSJSONWritingSortedKeys = 1 << 1,
    NSJSONWritingFragmentsAllowed = 1 << 2,
    NSJSONWritingWithoutEscapingSlashes = 1 << 3,
};

/// Arrays and dictionaries may nest 512 deep. Writing raises an exception for an object that JSON cannot hold.
@interface NSJSONSerialization : NSObject

+ (BOOL)isValidJSONObject:(id)object;
+ (NSData *)dataWithJSONObject:(id)object options:(NSJSONWritingOptions)options error:(NSError **)error;
+ (id)JSONObjectWithData:(NSData *)data options:(NSJSONReadingOptions)options error:(NSError **)error;
+ (id)JSONObjectWithStream:(NSInputStream *)stream options:(NSJSONReadingOptions)options error:(NSError **)error;

/// Returns the number of bytes written, or 0 on an error.
+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error;

@end

#endif
