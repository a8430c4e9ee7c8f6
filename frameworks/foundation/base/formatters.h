// What edits/formatters.sed gives to Base's two formatters. Each remakes its ICU formatter when a setting changes.
#pragma once

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSFormatter.h>
#import <Foundation/NSString.h>

@interface NSFormatter (RussetSettings)
// ICU's formatter: a UDateFormat or a UNumberFormat.
- (void *)_icuFormatter;
// The settings for which Base has no place, so that they outlast ICU's formatter.
- (NSMutableDictionary *)_settings;
// Makes ICU's formatter. The pattern is nil if the style decides it.
- (void *)_openWithPattern:(NSString *)pattern;
@end

// Defines a property that is kept among the settings. The statement runs after each change.
#define FORMATTER_SETTING(type, getter, setter, fallback, ...)                                                         \
    -(type)getter {                                                                                                    \
        return self._settings[@ #getter] ?: (fallback);                                                                \
    }                                                                                                                  \
    -(void)setter : (type)value {                                                                                      \
        [self._settings setValue:[[value copy] autorelease] forKey:@ #getter];                                         \
        __VA_ARGS__;                                                                                                   \
    }

// Whether a parser that stopped here has read everything but spaces.
static inline bool formatter_read_all(NSString *string, NSUInteger end) {
    return !
        [[string substringFromIndex:end] stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet].length;
}

static inline BOOL formatter_refuse(NSString *string, NSError **error) {
    NSString *reason = [NSString stringWithFormat:@"The value “%@” is invalid.", string];
    if (error)
        *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                     code:NSFormattingError
                                 userInfo:@{NSLocalizedDescriptionKey : reason}];
    return NO;
}
