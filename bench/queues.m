// Small blocks that carry fresh objects through dispatch queues. An operation is one block's copy, run and release,
// with the making and freeing of its object.
#include "objects.h"

#include <dispatch/dispatch.h>
#include <stdatomic.h>

@interface Parcel : NSObject {
  @public
    long value;
}
@end
@implementation Parcel
@end

// The sender waits after this many blocks, so that the backlog does not depend on the speed of the runtime.
enum { BATCH = 1024 };

// These are never released, as only some builds of libdispatch let ARC do that.
static dispatch_queue_t serial, concurrent;
static dispatch_group_t group;

static atomic_long delivered;

static Parcel *make_parcel(long value) {
    Parcel *parcel = [[Parcel alloc] init];
    parcel->value = value;
    return parcel;
}

static void deliver(Parcel *parcel) { atomic_fetch_add_explicit(&delivered, parcel->value, memory_order_relaxed); }

static void send_to_serial(Parcel *parcel) {
    dispatch_async(serial, ^{ deliver(parcel); });
}

static void send_to_concurrent(Parcel *parcel) {
    dispatch_group_async(group, concurrent, ^{ deliver(parcel); });
}

static void send_for_reply(Parcel *parcel) {
    dispatch_group_async(group, concurrent, ^{ send_to_serial(make_parcel(parcel->value)); });
}

static long send_batches(long n, void (*send)(Parcel *)) {
    long batches = n / BATCH;
    delivered = 0;
    for (long batch = 0; batch < batches; batch++) {
        for (int i = 0; i < BATCH; i++) send(make_parcel(1));
        dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
        dispatch_sync(serial, ^{});
    }
    require(delivered == batches * BATCH, "the number of parcels delivered");
    return batches * BATCH;
}

static long queue_serial(long n) { return send_batches(n, send_to_serial); }

static long queue_concurrent(long n) { return send_batches(n, send_to_concurrent); }

// A concurrent queue answers each parcel with a new one, on a serial queue.
static long queue_reply(long n) { return 2 * send_batches(n / 2, send_for_reply); }

// The same traffic with no blocks and no objects: what libdispatch alone costs, and no runtime can save.

static void count(void *one) { atomic_fetch_add_explicit(&delivered, (long)one, memory_order_relaxed); }

static void call_on_serial(void *one) { dispatch_async_f(serial, one, count); }

static long call_batches(long n, dispatch_function_t function) {
    long batches = n / BATCH;
    delivered = 0;
    for (long batch = 0; batch < batches; batch++) {
        for (int i = 0; i < BATCH; i++) dispatch_group_async_f(group, concurrent, (void *)1, function);
        dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
        dispatch_sync_f(serial, NULL, count);
    }
    require(delivered == batches * BATCH, "the number of calls made");
    return batches * BATCH;
}

static long bare_concurrent(long n) { return call_batches(n, count); }

static long bare_reply(long n) { return 2 * call_batches(n / 2, call_on_serial); }

int main(int argc, char **argv) {
    serial = dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
    concurrent = dispatch_queue_create("concurrent", DISPATCH_QUEUE_CONCURRENT);
    group = dispatch_group_create();
    RUN(queue_serial, 200000);
    RUN(queue_concurrent, 200000);
    RUN(queue_reply, 200000);
    RUN(bare_concurrent, 200000);
    RUN(bare_reply, 200000);
    return 0;
}
