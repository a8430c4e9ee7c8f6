// What the files for key-value coding and observing share.
#ifndef RUSSET_BASE_KVC_H
#define RUSSET_BASE_KVC_H

#include "invocation.h"

#include <stdatomic.h>

#pragma GCC visibility push(hidden)

// The methods and ivars that are named after a key. kvc_keys.m spells them. Those that are searched for in turn are
// listed in that order.
enum key_role {
    KEY_GET,
    KEY_ITSELF,
    KEY_IS,
    KEY_PRIVATE_GET,
    KEY_PRIVATE,

    KEY_SET,
    KEY_PRIVATE_SET,
    KEY_SET_IS,

    KEY_IVAR_PRIVATE,
    KEY_IVAR_PRIVATE_IS,
    KEY_IVAR,
    KEY_IVAR_IS,

    KEY_COUNT,
    KEY_OBJECT_AT,
    KEY_OBJECTS_AT,
    KEY_INDEX_OF,
    KEY_ENUMERATOR,
    KEY_MEMBER,

    KEY_INSERT_AT,
    KEY_INSERT_MANY_AT,
    KEY_REMOVE_AT,
    KEY_REMOVE_MANY_AT,
    KEY_REPLACE_AT,
    KEY_REPLACE_MANY_AT,

    KEY_ADD,
    KEY_ADD_MANY,
    KEY_REMOVE,
    KEY_REMOVE_MANY,
    KEY_INTERSECT,

    KEY_VALIDATE,
    KEY_NOTIFIES,
    KEY_AFFECTING,
    KEY_ROLES
};

// There is one of these for each key or key path in use, and it lasts for good, as a selector does.
struct key {
    NSString *string;
    _Atomic(SEL) selectors[KEY_ROLES];
    char name[];
};

// Raises NSInvalidArgumentException for nil.
struct key *key_named(NSString *string);

// NULL if the key has never been used, in which case nobody observes it.
struct key *key_if_known(NSString *string);

SEL key_selector(struct key *key, enum key_role role);

// The first of these roles' selectors that the object responds to, or NULL.
SEL key_find_method(id object, struct key *key, enum key_role first, enum key_role last);

static inline SEL key_method(id object, struct key *key, enum key_role role) {
    return key_find_method(object, key, role, role);
}

// NULL if there is none, or if the class forbids direct access.
Ivar key_find_ivar(id object, struct key *key);

// Returns the first key of a path. What follows its dot, or nil, goes in `rest`.
NSString *key_path_split(NSString *path, NSString **rest);

// Getting and setting, with scalars and structs wrapped in objects.
id kvc_wrap(const void *bytes, const char *type);
id kvc_call_getter(id object, SEL getter);
void kvc_call_setter(id object, SEL setter, id value, NSString *key);
id kvc_read_ivar(id object, Ivar ivar);
void kvc_write_ivar(id object, Ivar ivar, id value, NSString *key);

// A collection that stands for the object's to-many accessors, or nil if it lacks them.
id kvc_ordered_view(id object, struct key *key);
id kvc_set_view(id object, struct key *key);

// A key of an object, for which a collection stands.
struct relation {
    id object;
    struct key *key;
};

// clang-format off
#define RELATION_CLASS(name, parent) \
    __attribute__((visibility("hidden"))) @interface name : parent { struct relation _relation; } @end
// clang-format on

// Makes an autoreleased instance of such a class, which must release the object.
id relation_view(Class cls, id object, struct key *key);

// Changes a collection that has no mutating accessors. `cls` is the mutable class to make or copy it as.
void relation_mutate(struct relation relation, Class cls, void (^mutate)(id collection));

#pragma GCC visibility pop

#endif
