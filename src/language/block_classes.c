// Blocks as objects. A block's isa is the address of one of three exported arrays, so the classes are built in those.
//
//   NSBlock                copies, and is never freed; becomes a subclass of NSObject
//     __NSStackBlock__
//     __NSGlobalBlock__
//     __NSMallocBlock__    has a count
#include "language/block.h"

#include "abi/messenger.h"
#include "class/builtin.h"
#include "class/selector.h"

#include <Block.h>
#include <objc/objc-internal.h>

// The names may resolve to arrays outside this library. The linker's copy in a program starts with this word as well.
// The arrays of a library with a blocks runtime of its own, such as ObjFW, do not, and are left for it to fill.
#define AWAITS_CLASS ((void *)0xb10c)

void *_NSConcreteStackBlock[32] = {AWAITS_CLASS};
void *_NSConcreteGlobalBlock[32] = {AWAITS_CLASS};
void *_NSConcreteMallocBlock[32] = {AWAITS_CLASS};

static_assert(sizeof _NSConcreteStackBlock >= sizeof(struct objc_class), "each array holds a class");

static bool blocks_are_foreign;

id objc_retainBlock(id block) {
    return slowpath(blocks_are_foreign) ? SEND(id, block, SELECTOR(copy)) : _Block_copy(block);
}

static BOOL answer_yes(void) { return YES; }
static BOOL try_retain(id self) { return _Block_tryRetain(self); }
static BOOL is_deallocating(id self) { return _Block_isDeallocating(self); }
static BOOL mark_for_destruct(struct block *self) { return block_mark_for_destruct(self); }

static uintptr_t retain_count(const struct block *self) {
    uint64_t state = block_state(self);
    return state & BLOCK_ON_HEAP ? block_count(state) : 1;
}

static void invoke(struct block *self) { ((void (*)(struct block *))self->invoke)(self); }

#define BOOL_METHOD_TYPES (OBJC_BOOL_IS_BOOL ? "B16@0:8" : "c16@0:8")

static const struct compiled_method block_methods[] = {
    BUILTIN_IMMORTAL_METHODS,
    {"copy", "@16@0:8", (IMP)_Block_copy},
    {"copyWithZone:", "@24@0:8^v16", (IMP)_Block_copy},
    {"invoke", "v16@0:8", (IMP)invoke},
    {"retainCount", "Q16@0:8", (IMP)retain_count},
    {"_tryRetain", BOOL_METHOD_TYPES, (IMP)try_retain},
    {"_isDeallocating", BOOL_METHOD_TYPES, (IMP)is_deallocating},
    {"allowsWeakReference", BOOL_METHOD_TYPES, (IMP)answer_yes},
    {"retainWeakReference", BOOL_METHOD_TYPES, (IMP)try_retain},
};

static const struct compiled_method heap_block_methods[] = {
    {"retain", "@16@0:8", (IMP)block_retain},
    {"release", "Vv16@0:8", (IMP)_Block_release},
    {"autorelease", "@16@0:8", (IMP)_objc_rootAutorelease},
    {"allowsWeakReference", BOOL_METHOD_TYPES, (IMP)mark_for_destruct},
    {"_noteAssociatedObjects", "v16@0:8", (IMP)mark_for_destruct},
};

void block_define_classes_locked(void) {
    static struct objc_class base, base_meta, stack_meta, global_meta, heap_meta;

    blocks_are_foreign = _NSConcreteStackBlock[0] != AWAITS_CLASS;
    if (blocks_are_foreign) return;
    builtin_define_locked(&base, &base_meta, "NSBlock", Nil, block_methods, COUNT_OF(block_methods));
    builtin_define_locked((Class)_NSConcreteStackBlock, &stack_meta, "__NSStackBlock__", &base, NULL, 0);
    builtin_define_locked((Class)_NSConcreteGlobalBlock, &global_meta, "__NSGlobalBlock__", &base, NULL, 0);
    builtin_define_locked((Class)_NSConcreteMallocBlock, &heap_meta, "__NSMallocBlock__", &base, heap_block_methods,
                          COUNT_OF(heap_block_methods));
}
