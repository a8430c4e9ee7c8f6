// An object that notes its name in the journal when it dies. For tests without ARC.
#ifndef RUSSET_TESTS_MORTAL_H
#define RUSSET_TESTS_MORTAL_H

#include "journal.h"

#include <Block.h>
#include <objc/NSObject.h>

@interface Mortal : NSObject {
  @public
    const char *_name;
    void (^_lastWords)(id dying); // runs in -dealloc, after the note
}
@end

@implementation Mortal
- (id)copyWithZone:(struct _NSZone *)zone {
    Mortal *copy = [Mortal new];
    copy->_name = "copy";
    return copy;
}

- (id)mutableCopyWithZone:(struct _NSZone *)zone {
    Mortal *copy = [Mortal new];
    copy->_name = "mutable copy";
    return copy;
}

- (void)dealloc {
    note("%s", _name);
    if (_lastWords) _lastWords(self);
    Block_release(_lastWords);
    [super dealloc];
}
@end

// The caller owns the results.

static inline Mortal *mortal_with_last_words(const char *name, void (^lastWords)(id dying)) {
    Mortal *object = [Mortal new];
    object->_name = name;
    object->_lastWords = Block_copy(lastWords);
    return object;
}

static inline Mortal *mortal(const char *name) { return mortal_with_last_words(name, NULL); }

#endif
