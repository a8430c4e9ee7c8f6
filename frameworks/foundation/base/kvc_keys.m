// Keys, and the names of the methods and ivars that serve them.
#include "kvc.h"
#include "string_table.h"

// The key goes between the two parts, with a capital if a word comes before it.
static const struct {
    const char *before, *after;
} spellings[KEY_ROLES] = {
    [KEY_GET] = {"get", ""},
    [KEY_ITSELF] = {"", ""},
    [KEY_IS] = {"is", ""},
    [KEY_PRIVATE_GET] = {"_get", ""},
    [KEY_PRIVATE] = {"_", ""},
    [KEY_SET] = {"set", ":"},
    [KEY_PRIVATE_SET] = {"_set", ":"},
    [KEY_SET_IS] = {"setIs", ":"},
    [KEY_IVAR_PRIVATE] = {"_", ""},
    [KEY_IVAR_PRIVATE_IS] = {"_is", ""},
    [KEY_IVAR] = {"", ""},
    [KEY_IVAR_IS] = {"is", ""},
    [KEY_COUNT] = {"countOf", ""},
    [KEY_OBJECT_AT] = {"objectIn", "AtIndex:"},
    [KEY_OBJECTS_AT] = {"", "AtIndexes:"},
    [KEY_INDEX_OF] = {"indexIn", "OfObject:"},
    [KEY_ENUMERATOR] = {"enumeratorOf", ""},
    [KEY_MEMBER] = {"memberOf", ":"},
    [KEY_INSERT_AT] = {"insertObject:in", "AtIndex:"},
    [KEY_INSERT_MANY_AT] = {"insert", ":atIndexes:"},
    [KEY_REMOVE_AT] = {"removeObjectFrom", "AtIndex:"},
    [KEY_REMOVE_MANY_AT] = {"remove", "AtIndexes:"},
    [KEY_REPLACE_AT] = {"replaceObjectIn", "AtIndex:withObject:"},
    [KEY_REPLACE_MANY_AT] = {"replace", "AtIndexes:with"},
    [KEY_ADD] = {"add", "Object:"},
    [KEY_ADD_MANY] = {"add", ":"},
    [KEY_REMOVE] = {"remove", "Object:"},
    [KEY_REMOVE_MANY] = {"remove", ":"},
    [KEY_INTERSECT] = {"intersect", ":"},
    [KEY_VALIDATE] = {"validate", ":error:"},
    [KEY_NOTIFIES] = {"automaticallyNotifiesObserversOf", ""},
    [KEY_AFFECTING] = {"keyPathsForValuesAffecting", ""},
};

static struct string_table keys = STRING_TABLE_EMPTY;

struct key *key_if_known(NSString *string) {
    char name[128];
    if (!string) return NULL;
    bool fits = [string getCString:name maxLength:sizeof name encoding:NSUTF8StringEncoding];
    return string_table_find(&keys, fits ? name : string.UTF8String);
}

struct key *key_named(NSString *string) {
    if (!string) [NSException raise:NSInvalidArgumentException format:@"A key or key path cannot be nil"];
    struct key *key = key_if_known(string);
    if (key) return key;
    const char *name = string.UTF8String;
    struct key *fresh = calloc(1, sizeof *fresh + strlen(name) + 1);
    memcpy(fresh->name, name, strlen(name) + 1);
    fresh->string = [[NSString alloc] initWithUTF8String:name];
    key = string_table_add(&keys, name, fresh);
    if (key != fresh) {
        [fresh->string release];
        free(fresh);
    }
    return key;
}

static void put_key(FILE *stream, const char *name, bool with_capital) {
    if (with_capital && *name >= 'a' && *name <= 'z') fputc(*name++ - 'a' + 'A', stream);
    fputs(name, stream);
}

static SEL spell_selector(const char *name, enum key_role role) {
    char *text;
    size_t length;
    FILE *stream = open_memstream(&text, &length);
    fputs(spellings[role].before, stream);
    put_key(stream, name, strlen(spellings[role].before) > strlen("_"));
    fputs(spellings[role].after, stream);
    if (role == KEY_REPLACE_MANY_AT) {
        put_key(stream, name, true);
        fputc(':', stream);
    }
    fclose(stream);
    SEL selector = sel_registerName(text);
    free(text);
    return selector;
}

SEL key_selector(struct key *key, enum key_role role) {
    SEL selector = key->selectors[role];
    if (!selector) key->selectors[role] = selector = spell_selector(key->name, role);
    return selector;
}

SEL key_find_method(id object, struct key *key, enum key_role first, enum key_role last) {
    for (enum key_role role = first; role <= last && *key->name; role++)
        if ([object respondsToSelector:key_selector(key, role)]) return key_selector(key, role);
    return NULL;
}

Ivar key_find_ivar(id object, struct key *key) {
    if (![[object class] accessInstanceVariablesDirectly]) return NULL;
    for (enum key_role role = KEY_IVAR_PRIVATE; role <= KEY_IVAR_IS; role++) {
        Ivar ivar = class_getInstanceVariable(object_getClass(object), sel_getName(key_selector(key, role)));
        // Nothing records where in its byte a bit-field starts.
        if (ivar && *ivar_getTypeEncoding(ivar) != _C_BFLD) return ivar;
    }
    return NULL;
}

NSString *key_path_split(NSString *path, NSString **rest) {
    NSRange dot = [path rangeOfString:@"." options:NSLiteralSearch];
    *rest = dot.length ? [path substringFromIndex:NSMaxRange(dot)] : nil;
    return dot.length ? [path substringToIndex:dot.location] : path;
}
