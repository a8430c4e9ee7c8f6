// test: no-root -DRUSSET_OWN_NSOBJECT
// The runtime needs no NSObject. It skips a root's methods only if that root has registered itself.
#include "journal.h"

#include <objc/objc-internal.h>
#include <russet/russet.h>

#define ROOT_METHODS                                                                                                   \
    +(void)initialize {                                                                                                \
        note("initialize");                                                                                            \
    }                                                                                                                  \
    +(id)alloc {                                                                                                       \
        return note("alloc"), _objc_rootAllocWithZone(self, NULL);                                                     \
    }                                                                                                                  \
    +(id)allocWithZone : (void *)zone {                                                                                \
        return _objc_rootAllocWithZone(self, zone);                                                                    \
    }                                                                                                                  \
    -(id)init {                                                                                                        \
        return _objc_rootInit(self);                                                                                   \
    }                                                                                                                  \
    -(id)retain {                                                                                                      \
        return note("retain"), _objc_rootRetain(self);                                                                 \
    }                                                                                                                  \
    -(void)release {                                                                                                   \
        note("release"), _objc_rootRelease(self);                                                                      \
    }                                                                                                                  \
    -(void)dealloc {                                                                                                   \
        _objc_rootDealloc(self);                                                                                       \
    }

// The name alone earns no trust.
OBJC_ROOT_CLASS
@interface NSObject {
    Class isa;
}
@end

@implementation NSObject
ROOT_METHODS
@end

OBJC_ROOT_CLASS
@interface Registered {
    Class isa;
}
@end

@implementation Registered
ROOT_METHODS
@end

static void live_and_die(Class cls) {
    id object = russet_root_new(cls);
    CHECK_EQ(object_getClass(object), cls);
    objc_retain(object);
    CHECK_EQ(_objc_rootRetainCount(object), 2);
    objc_release(object);
    objc_release(object);
}

TEST(an_unregistered_root_gets_every_message) {
    live_and_die(objc_getClass("NSObject"));
    CHECK_JOURNAL("initialize, alloc, retain, release, release");
    live_and_die(objc_getClass("NSObject"));
    CHECK_JOURNAL("alloc, retain, release, release");
}

TEST(a_registered_root_is_initialized_and_then_skipped) {
    russet_root_register(objc_getClass("Registered"));
    CHECK_JOURNAL("initialize");
    live_and_die(objc_getClass("Registered"));
    CHECK_JOURNAL("");
}
