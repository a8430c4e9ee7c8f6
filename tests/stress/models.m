// Random work on one thread, against simple models of the counts and the pools.
#include "stress.h"

#include <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <russet/russet.h>

enum { OBJECTS = 12, MOST_PENDING = 1 << 18, MOST_POOLS = 40 };

static struct modelled {
    id object, weak;
    size_t owned, pending; // references that the test holds, and that the pools do
} objects[OBJECTS];

// The pools, as a plain stack with one entry for each autorelease.
static unsigned char pending[MOST_PENDING];
static size_t pending_count, pool_count;
static struct {
    void *token;
    size_t start;
} pools[MOST_POOLS];

@interface WithDealloc : NSObject
@end

@implementation WithDealloc
- (void)dealloc {
    CHECK(_objc_rootIsDeallocating(self) && !_objc_rootTryRetain(self));
    [super dealloc];
}
@end

// Mostly a few; sometimes enough to cross the isa's limit, or the limit of one pool entry.
static size_t random_amount(void) {
    size_t kind = random_below(400);
    return 1 + random_below(kind == 0 ? 70000 : kind < 20 ? 6000 : 3);
}

static size_t at_most(size_t amount, size_t limit) { return amount < limit ? amount : limit; }

static void push_pool(void) {
    pools[pool_count].start = pending_count;
    pools[pool_count++].token = objc_autoreleasePoolPush();
}

// Popping an outer pool pops those inside it.
static void pop_pools_to(size_t kept) {
    objc_autoreleasePoolPop(pools[kept].token);
    while (pending_count > pools[kept].start) objects[pending[--pending_count]].pending--;
    pool_count = kept;
}

static void retain_somehow(struct modelled *model) {
    switch (random_below(3)) {
    case 0: objc_retain(model->object); break;
    case 1: CHECK(_objc_rootTryRetain(model->object)); break;
    default: CHECK_EQ(objc_loadWeakRetained(&model->weak), model->object);
    }
}

static void take_step(void) {
    struct modelled *model = &objects[random_below(OBJECTS)];
    size_t action = random_below(10), amount = random_amount();
    if (!model->object) {
        Class classes[] = {[NSObject class], [WithDealloc class]};
        model->object = class_createInstance(classes[random_below(2)], random_below(4) ? 0 : 5000);
        objc_storeWeak(&model->weak, model->object);
        model->owned = 1;
    } else if (action < 2) {
        for (model->owned += amount; amount > 0; amount--) retain_somehow(model);
    } else if (action < 5) {
        amount = action == 2 ? model->owned : at_most(amount, model->owned);
        for (model->owned -= amount; amount > 0; amount--) objc_release(model->object);
    } else if (action < 8 && pool_count > 0) {
        for (amount = at_most(amount, MOST_PENDING - pending_count); amount > 0; amount--, model->pending++) {
            (action == 5 ? objc_retainAutoreleaseReturnValue : objc_retainAutorelease)(model->object);
            pending[pending_count++] = (unsigned char)(model - objects);
        }
    } else if (pool_count == 0 || (action == 8 && pool_count < MOST_POOLS)) {
        push_pool();
    } else {
        pop_pools_to(random_below(4) ? pool_count - 1 : random_below(pool_count));
    }
}

static void compare(void) {
    for (struct modelled *model = objects; model < objects + OBJECTS; model++) {
        if (model->owned + model->pending == 0) model->object = nil;
        CHECK_EQ(model->weak, model->object);
        CHECK_EQ([model->object retainCount], model -> owned + model -> pending);
    }
    if (random_below(16)) return; // counting settles a parked object, which the other steps should meet too
    const struct modelled *model = &objects[random_below(OBJECTS)];
    CHECK_EQ(russet_pool_count(model->object), model->object ? model->pending : pending_count);
}

TEST(counts_and_pools_agree_with_a_model) {
    seeded_begin();
    double end = stress_clock() + stress_seconds();
    for (int step = 0; step < 200 || stress_clock() < end; step++) {
        take_step();
        compare();
    }
    if (pool_count > 0) pop_pools_to(0);
    for (struct modelled *model = objects; model < objects + OBJECTS; model++)
        for (; model->owned > 0; model->owned--) objc_release(model->object);
    compare();
}
TEST_AGAIN(also_with_a_raw_isa, counts_and_pools_agree_with_a_model, "OBJC_DISABLE_NONPOINTER_ISA=YES")
TEST_AGAIN(also_with_atomic_counts_and_no_coalescing, counts_and_pools_agree_with_a_model, "RUSSET_COUNTS=atomic",
           "OBJC_DISABLE_AUTORELEASE_COALESCING=YES")
