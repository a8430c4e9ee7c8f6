// Key-value coding's search for a key's accessors, in the order that Apple documents. Base's misses the to-many
// accessors, and tells observers twice of one change.
#include "kvo.h"

static bool overrides_take_value(id object) {
    SEL selector = @selector(takeValue:forKey:);
    return class_getMethodImplementation(object_getClass(object), selector) !=
           class_getMethodImplementation([NSObject class], selector);
}

static void set_without_setter(id object, struct key *key, id value) {
    Ivar ivar = key_find_ivar(object, key);
    if (ivar)
        kvc_write_ivar(object, ivar, value, key->string);
    else
        [object setValue:value forUndefinedKey:key->string];
}

id relation_view(Class cls, id object, struct key *key) {
    id view = NSAllocateObject(cls, 0, NULL);
    IVAR(struct relation, view, remedy_ivar_offset(cls, "_relation")) = (struct relation){[object retain], key};
    return [view autorelease];
}

void relation_mutate(struct relation relation, Class cls, void (^mutate)(id collection)) {
    bool has_setter = key_find_method(relation.object, relation.key, KEY_SET, KEY_SET_IS);
    bool is_dictionary = [relation.object isKindOfClass:[NSDictionary class]];
    Ivar ivar = has_setter || is_dictionary ? NULL : key_find_ivar(relation.object, relation.key);
    if (ivar && *ivar_getTypeEncoding(ivar) == _C_ID) {
        id collection = kvc_read_ivar(relation.object, ivar);
        if (!collection)
            kvc_write_ivar(relation.object, ivar, collection = [[cls new] autorelease], relation.key->string);
        return mutate(collection);
    }
    id copy = [[cls new] autorelease];
    for (id member in [relation.object valueForKey:relation.key->string]) [copy addObject:member];
    mutate(copy);
    [relation.object setValue:copy forKey:relation.key->string];
}

@implementation NSObject (RussetKeyValueCoding)

- (id)valueForKey:(NSString *)string {
    if (!string) return [self valueForUndefinedKey:string];
    struct key *key = key_named(string);
    SEL getter = key_find_method(self, key, KEY_GET, KEY_PRIVATE);
    if (getter) return kvc_call_getter(self, getter);
    id view = key_method(self, key, KEY_COUNT) ? kvc_ordered_view(self, key) ?: kvc_set_view(self, key) : nil;
    if (view) return view;
    Ivar ivar = key_find_ivar(self, key);
    return ivar ? kvc_read_ivar(self, ivar) : [self valueForUndefinedKey:string];
}

- (void)setValue:(id)value forKey:(NSString *)string {
    // A class may still customize setting under the method's old name.
    if (overrides_take_value(self)) return [self takeValue:value forKey:string];
    struct key *key = key_named(string);
    SEL setter = key_find_method(self, key, KEY_SET, KEY_SET_IS);
    // An observed object's setter tells the observers itself.
    if (setter) return kvc_call_setter(self, setter, value, string);
    kvo_around_change(self, key, &(struct change){.kind = NSKeyValueChangeSetting},
                      ^{ set_without_setter(self, key, value); });
}

- (BOOL)validateValue:(id *)value forKey:(NSString *)key error:(out NSError **)error {
    SEL selector = key_method(self, key_named(key), KEY_VALIDATE);
    if (!selector || *[self methodSignatureForSelector:selector].methodReturnType == _C_VOID) return YES;
    return ((BOOL(*)(id, SEL, id *, NSError **))(void *)objc_msgSend)(self, selector, value, error);
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)path {
    NSString *rest, *key = key_path_split(path, &rest);
    return rest ? [[self valueForKey:key] mutableOrderedSetValueForKeyPath:rest]
                : [self mutableOrderedSetValueForKey:key];
}

@end
