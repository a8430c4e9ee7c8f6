// What edits/keyed-archives.sed calls to make keyed archives secure, and to turn their failures into errors.
#pragma once

#import <Foundation/NSObject.h>

@class NSError, NSKeyedUnarchiver, NSSet, NSString;

// What an unarchiver keeps for this.
struct decoding {
    NSSet *allowed; // The classes that may come next. The caller that named them keeps the set alive.
    NSError *error; // The first failure. Owned.
    BOOL sets_error;
};

#pragma GCC visibility push(hidden)

void secure_coding_check_support(Class cls, NSString *exception);

// Raises unless an object of this class may be decoded here.
void secure_coding_admit(NSKeyedUnarchiver *coder, Class cls);

// Decodes one object, by the unarchiver's policy for failures.
id secure_coding_decode(NSKeyedUnarchiver *coder, id (^decode)(void));

#pragma GCC visibility pop
