// Whether the cost of an item stays level as there are more of them. Usage: growth WORKLOAD COUNT.
// Prints nanoseconds per item. Each measurement gets a process, so that it starts from nothing.
#include "objects.h"

#include <objc/message.h>

@interface Cell : NSObject {
  @public
    long value;
}
- (long)value;
@end
@implementation Cell
- (long)value {
    return value;
}
@end

static double started, elapsed;
static void start(void) { started = now_ns(); }
static void stop(void) { elapsed = now_ns() - started; }

static void *zeroed_and_touched(long words) {
    void *block = malloc((size_t)words * sizeof(id));
    require(block != NULL, "there is memory");
    explicit_bzero(block, (size_t)words * sizeof(id));
    return block;
}

static __strong id *make_cells(long n) {
    __strong id *cells = (__strong id *)zeroed_and_touched(n);
    for (long i = 0; i < n; i++) cells[i] = [[Cell alloc] init];
    return cells;
}

static void drop(__strong id *cells, long n) {
    for (long i = 0; i < n; i++) cells[i] = nil;
}

// Each workload returns how many items it timed.

static long live_objects(long n) {
    __strong id *cells = (__strong id *)zeroed_and_touched(n);
    start();
    for (long i = 0; i < n; i++) cells[i] = [[Cell alloc] init];
    drop(cells, n);
    stop();
    free(cells);
    return n;
}

static long weak_references(long n) {
    __strong id *cells = make_cells(n);
    __weak id *weak = (__weak id *)zeroed_and_touched(n);
    start();
    for (long i = 0; i < n; i++) weak[i] = cells[i];
    for (long i = 0; i < n; i++) require(weak[i] == cells[i], "the weak reference holds its object");
    drop(cells, n);
    stop();
    for (long i = 0; i < n; i++) require(weak[i] == nil, "the weak reference was cleared");
    free(weak);
    free(cells);
    return n;
}

static long associations(long n) {
    static char key;
    __strong id *cells = make_cells(n);
    Cell *value = [[Cell alloc] init];
    start();
    for (long i = 0; i < n; i++) objc_setAssociatedObject(cells[i], &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    for (long i = 0; i < n; i++) require(objc_getAssociatedObject(cells[i], &key) == value, "the association is there");
    drop(cells, n);
    stop();
    free(cells);
    return n;
}

static long one(void) { return 1; }
static long two(void) { return 2; }

static Class make_class(long number) {
    char name[32];
    snprintf(name, sizeof name, "Made%ld", number);
    Class made = objc_allocateClassPair([Cell class], name, 0);
    objc_registerClassPair(made);
    return made;
}

// A send, when a class has n methods that are all in use. They share one function, so that this measures the cache and
// not the branch predictor.
static long methods_in_use(long n) {
    enum { SENDS = 20000000 };
    Class cls = make_class(0);
    SEL *selectors = zeroed_and_touched(n);
    for (long i = 0; i < n; i++) {
        char name[64];
        snprintf(name, sizeof name, "method%ld%.*s", i, (int)(i * 7 % 29), "WithANameOfSomeLengthOrAnother");
        class_addMethod(cls, selectors[i] = sel_registerName(name), (IMP)one, "q16@0:8");
    }
    id object = [[cls alloc] init];
    long sum = 0;
    start();
    for (long round = 0; round < SENDS / n; round++)
        for (long i = 0; i < n; i++) sum += ((long (*)(id, SEL))objc_msgSend)(object, selectors[i]);
    stop();
    require(sum == SENDS / n * n, "every message arrived");
    free(selectors);
    return sum;
}

static SEL fresh_selector(void) {
    static long made;
    char name[32];
    snprintf(name, sizeof name, "fresh%ld", made++);
    return sel_registerName(name);
}

// Per method, added to the root class while n classes are in use, under a name that no cache holds.
static long add_to_root(long n) {
    enum { METHODS = 2000 };
    for (long i = 0; i < n; i++) [[[make_class(i) alloc] init] value];
    SEL selectors[METHODS];
    for (long i = 0; i < METHODS; i++) selectors[i] = fresh_selector();
    start();
    for (long i = 0; i < METHODS; i++) class_addMethod([NSObject class], selectors[i], (IMP)one, "q16@0:8");
    stop();
    require(((long (*)(id, SEL))objc_msgSend)([Cell new], selectors[0]) == 1, "a subclass has the new method");
    return METHODS;
}

static long swizzle(long classes, BOOL inherited, long times) {
    __strong id *objects = (__strong id *)zeroed_and_touched(classes);
    for (long i = 0; i < classes; i++) [objects[i] = [[make_class(i) alloc] init] value];
    Class target = inherited ? [Cell class] : [objects[0] class];
    class_addMethod(target, @selector(value), (IMP)one, "q16@0:8");
    Method method = class_getInstanceMethod(target, @selector(value));
    start();
    for (long i = 0; i < times; i++) {
        method_setImplementation(method, (IMP)(i % 2 ? two : one));
        require([objects[0] value] == 1 + i % 2, "the new method runs");
    }
    stop();
    drop(objects, classes);
    free(objects);
    return times;
}

// Per swizzle, of one class's method among n classes.
static long swizzle_one_class(long n) { return swizzle(n, NO, 200000); }

// Per class, of a method that n classes inherit and have cached.
static long swizzle_inherited(long n) { return swizzle(n, YES, 200) * n; }

int main(int argc, char **argv) {
#define WORKLOAD(name)                                                                                                 \
    { #name, name }
    static const struct {
        const char *name;
        long (*run)(long);
    } workloads[] = {WORKLOAD(live_objects),   WORKLOAD(weak_references),   WORKLOAD(associations),
                     WORKLOAD(methods_in_use), WORKLOAD(swizzle_one_class), WORKLOAD(swizzle_inherited),
                     WORKLOAD(add_to_root)};
    long count = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    start_bystander();
    for (size_t i = 0; count > 0 && i < sizeof workloads / sizeof *workloads; i++) {
        if (strcmp(workloads[i].name, argv[1]) != 0) continue;
        long items = workloads[i].run(count);
        printf("%.2f\n", elapsed / (double)items);
        return 0;
    }
    fputs("usage: growth WORKLOAD COUNT\n", stderr);
    return 2;
}
