#include "class/registry.h"

#include "base/lock.h"
#include "base/names.h"
#include "class/image.h"

#include <dlfcn.h>
#include <objc/objc-internal.h>
#include <string.h>

// Under runtime_lock.
static struct names by_name;
static struct table realized;

static const char *image_path_of(Class cls) {
    const struct image *image = image_containing_locked(cls);
    return image ? image->path : "the running program";
}

void registry_add_locked(Class cls) {
    lock_assert_held(locks.runtime_lock);
    struct name_entry *entry = names_insert(&by_name, class_name(cls));
    if (!entry->value) {
        entry->value = cls;
        return;
    }
    report_misuse(
        options.debug_duplicate_classes,
        "two classes are named %s: the one in %s (%p) keeps the name, but code in %s may use its own (%p), and "
        "an instance of one is no instance of the other. Link just one copy, or give the other a new name.",
        class_name(cls), image_path_of(entry->value), entry->value, image_path_of(cls), (void *)cls);
}

void registry_remove_locked(Class cls) {
    if (registry_find_locked(class_name(cls)) == cls) names_remove(&by_name, class_name(cls));
}

void registry_reserve_locked(size_t more) {
    lock_assert_held(locks.runtime_lock);
    names_reserve(&by_name, more);
}

Class registry_find_locked(const char *name) {
    lock_assert_held(locks.runtime_lock);
    return names_get(&by_name, name);
}

const struct table *registry_realized_locked(void) {
    lock_assert_held(locks.runtime_lock);
    return &realized;
}

void registry_note_realized_locked(Class cls) {
    lock_assert_held(locks.runtime_lock);
    // The class's own pointer to its info is tagged, so without this one Valgrind would call the info possibly lost.
    table_insert(&realized, (uintptr_t)cls)->pointer = class_info(cls);
}

void registry_forget_realized_locked(Class cls) {
    lock_assert_held(locks.runtime_lock);
    table_remove(&realized, table_find(&realized, (uintptr_t)cls));
}

static bool is_or_has_meta(Class candidate, Class cls) {
    return candidate && (candidate == cls || class_meta(candidate) == cls);
}

// The class that an image lists and that is `cls` or has it as its metaclass. `cls` may be a stray pointer, and is
// never read.
static Class search_images_locked(Class cls) {
    const struct image *image;
    for (size_t i = 0; (image = image_at_locked(i)); i++)
        for (size_t k = 0; k < image->class_count; k++)
            if (is_or_has_meta(image->classes[k], cls)) return image->classes[k];
    return Nil;
}

static _Noreturn void refuse_unknown_class_locked(Class cls) {
    // dladdr waits for any thread in dlopen, which may be waiting for this lock.
    lock_release(locks.runtime_lock);
    Dl_info image;
    fatal("%p is used as a class, but the runtime has never seen it: it is something else, or %s was not linked with "
          "`russet cc`",
          (void *)cls, dladdr(cls, &image) ? image.dli_fname : "its image");
}

Class registry_compiled_class_locked(Class cls) {
    if (!image_containing_locked(cls) || class_is_realized(cls)) refuse_unknown_class_locked(cls);
    Class found = registry_find_locked(class_name(cls));
    if (!is_or_has_meta(found, cls)) found = search_images_locked(cls); // another class has taken its name
    if (!found) fatal("%s: its superclass is missing; link the library that defines it", class_name(cls));
    return found;
}

Class gdb_class_getClass(Class cls) {
    if (!cls) return Nil;
    HOLD(locks.runtime_lock);
    return table_find(&realized, (uintptr_t)cls) || search_images_locked(cls) ? cls : Nil;
}

Class gdb_object_getClass(id object) { return gdb_class_getClass(object_getClass(object)); }

// Finding a class by name

static BOOL find_nothing(const char *name, Class *outClass) {
    (void)name;
    *outClass = Nil;
    return NO;
}

static _Atomic objc_hook_getClass class_hook = find_nothing;

// The names that this thread is asking the hook about, which may itself look classes up.
struct question {
    const char *name;
    const struct question *outer;
};
static _Thread_local const struct question *questions;

static void end_question(const struct question *question) { questions = question->outer; }

static Class ask_hook(const char *name) {
    for (const struct question *each = questions; each; each = each->outer)
        if (strcmp(each->name, name) == 0) return Nil;
    const struct question question ON_SCOPE_EXIT(end_question) = {name, questions};
    questions = &question;
    Class cls = Nil;
    objc_hook_getClass hook = class_hook;
    return hook(name, &cls) ? cls : Nil;
}

void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *outPrevious) {
    HOLD(locks.runtime_lock);
    *outPrevious = class_hook; // first, because the new hook may chain to it at once
    class_hook = hook;
}

Class objc_lookUpClass(const char *name) {
    if (!name) return Nil;
    lock_acquire(locks.runtime_lock);
    Class cls = registry_find_locked(name);
    lock_release(locks.runtime_lock);
    return cls ? cls : ask_hook(name);
}

Class objc_getClass(const char *name) { return objc_lookUpClass(name); }

Class objc_getRequiredClass(const char *name) {
    Class cls = objc_lookUpClass(name);
    if (!cls)
        fatal("objc_getRequiredClass: no class is named %s; link the library that defines it", name ? name : "(null)");
    return cls;
}

Class objc_getMetaClass(const char *name) {
    Class cls = objc_lookUpClass(name);
    if (name && !cls) report("objc_getMetaClass: no class is named %s; link the library that defines it", name);
    return cls ? class_meta(cls) : Nil;
}
