// The four steps of creation: size, memory, isa, C++ constructors. The steps keep objc4's names, because those are what
// people set breakpoints on.
#include "object/create.h"

#include "base/report.h"
#include "class/realize.h"
#include "class/selector.h"
#include "object/dispose.h"
#include "object/life_hooks.h"
#include "trace/trace.h"

#include <objc/objc-internal.h>
#include <russet/russet.h>

const struct life_hooks *_Atomic life_hooks;

enum { LARGEST_ROUNDED_CLASS = 4080 };

static size_t align16(size_t size) { return round_up(size, 16); }

// The cached size saves a visit to the class's data. 0 if the class is too large to have one.
static size_t fastInstanceSize(Class cls) { return flags_word_size(class_flags(cls)); }

size_t create_round_size(size_t ivars, size_t extra_bytes) {
    if (slowpath(extra_bytes > PTRDIFF_MAX - align16(ivars) - 16)) return 0;
    size_t size = ivars + extra_bytes < 16 ? 16 : ivars + extra_bytes;
    return fastpath(ivars <= LARGEST_ROUNDED_CLASS) ? align16(size) : size;
}

static STEP size_t instanceSize(Class cls, size_t extra_bytes) {
    size_t ivars = fastInstanceSize(cls) ? fastInstanceSize(cls) : class_word_size(cls);
    return create_round_size(ivars, extra_bytes);
}

static id allocate(Class cls, size_t size) {
    id object = heap_alloc(size);
    TRACE_EVENT(((russet_event){.step = heap_serves_from_pages(size) ? RUSSET_STEP_HEAP_ALLOC : RUSSET_STEP_CALLOC,
                                .reason = object ? RUSSET_REASON_NONE : RUSSET_REASON_NO_MEMORY,
                                .cls = cls,
                                .object = object,
                                .size = size}));
    return object;
}

static STEP void initInstanceIsa(id object, Class cls, bool in_heap) {
    isa_store(object, create_isa(cls, class_flags(cls)) | (in_heap ? ISA_IN_HEAP : 0));
}

static STEP void initIsa(id object, Class cls) { isa_store(object, (isa_t)cls); }

static void set_isa(id object, Class cls, bool in_heap) {
    isa_t before = trace_is_on() ? isa_load(object) : 0;
    if (slowpath(options.disable_nonpointer_isa || class_is_meta(cls))) {
        initIsa(object, cls);
        TRACE_DONE(INIT_ISA, .cls = cls, .object = object, .isa_before = before, .isa_after = isa_load(object));
    } else {
        initInstanceIsa(object, cls, in_heap);
        TRACE_DONE(INIT_INSTANCE_ISA, .cls = cls, .object = object, .isa_before = before,
                   .isa_after = isa_load(object));
    }
}

static bool construct_own_ivars(id object, Class cls) {
    IMP construct = class_info(cls)->cxx_construct;
    if (!construct) return true;
    TRACE_STEP(CXX_CONSTRUCT, .cls = cls, .object = object);
    return ((id(*)(id, SEL))construct)(object, SELECTOR(cxx_construct));
}

// Base class first. Returns the class whose constructor failed, once what its superclasses built is destroyed.
static STEP Class object_cxxConstructFromClass(id object, Class cls) {
    Class superclass = class_super(cls);
    if (superclass && class_has(superclass, CLASS_HAS_CXX_CTOR)) {
        Class failed = object_cxxConstructFromClass(object, superclass);
        if (failed) return failed;
    }
    if (construct_own_ivars(object, cls)) return Nil;
    object_cxxDestructFromClass(object, superclass);
    return cls;
}

static Class construct(id object, Class cls) {
    Class failed = class_has(cls, CLASS_HAS_CXX_CTOR) ? object_cxxConstructFromClass(object, cls) : Nil;
    if (slowpath(failed)) dispose_side_records(object); // a constructor may have left some
    return failed;
}

ALWAYS_INLINE id create_unconstructed(Class cls, size_t extra_bytes) {
    size_t size = instanceSize(realize(cls), extra_bytes);
    TRACE_DONE(INSTANCE_SIZE, .cls = cls, .declared_size = class_ro(cls)->instance_size,
               .word_size = class_word_size(cls), .extra_bytes = extra_bytes, .size = size);
    id object = size ? allocate(cls, size) : nil;
    if (slowpath(!object)) return nil;
    set_isa(object, cls, heap_serves_directly(size));
    const struct life_hooks *hooks = life_hooks;
    if (slowpath(hooks)) hooks->made(object, size);
    return object;
}

STEP id _class_createInstanceFromZone(Class cls, size_t extra_bytes, Class *failed) {
    TRACE_STEP(CREATE, .cls = cls);
    id object = create_unconstructed(cls, extra_bytes);
    *failed = object ? construct(object, cls) : cls;
    if (fastpath(!*failed)) return object;
    if (object) dispose_instance_memory(object, heap_size(object));
    return nil;
}

static STEP id create_slow(Class cls, size_t extra_bytes, const void *caller) {
    TRACE_STEP(CLASS_CREATE_INSTANCE, .cls = cls, .caller = caller);
    Class failed;
    return _class_createInstanceFromZone(cls, extra_bytes, &failed);
}

STEP id class_createInstance(Class cls, size_t extraBytes) {
    if (slowpath(!cls)) return nil;
    uint32_t flags = class_flags(cls);
    if (fastpath(flags & CLASS_TUNED_CREATE) && fastpath(extraBytes <= HEAP_SMALL_MAX - flags_word_size(flags))) {
        id object = create_tuned(cls, flags, extraBytes);
        if (fastpath(object)) return object;
    }
    return create_slow(cls, extraBytes, CALLER);
}

unsigned class_createInstances(Class cls, size_t extraBytes, id *results, unsigned count) {
    unsigned made = 0;
    for (unsigned i = 0; i < count; i++) {
        id object = class_createInstance(cls, extraBytes);
        if (object) results[made++] = object;
    }
    return made;
}

id objc_constructInstance(Class cls, void *bytes) {
    if (!cls || !bytes) return nil;
    if (is_tagged(bytes))
        fatal("objc_constructInstance: the memory at %p for a %s is not aligned to 8 bytes", bytes, class_name(cls));
    TRACE_STEP(CONSTRUCT_INSTANCE, .cls = cls, .object = bytes, .caller = CALLER);
    set_isa(bytes, realize(cls), false);
    return construct(bytes, cls) ? nil : bytes;
}

void *object_getIndexedIvars(id object) {
    if (!has_isa(object)) return NULL;
    return (char *)object + class_word_size(realize(isa_class(isa_load(object))));
}

size_t russet_allocation_size(id object) { return has_isa(object) ? heap_size(object) : 0; }
