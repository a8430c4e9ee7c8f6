// Things that a traced program may do. The first argument picks one, and the second is a count.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static long count;

@interface Pet : NSObject
@end
@implementation Pet
@end

@interface Owner : NSObject
@property Pet *pet;
@property NSString *name;
@property int age;
@end
@implementation Owner
- (instancetype)initWithName:(NSString *)name {
    if (!(self = [super init])) return nil;
    for (long i = 0; i <= count; i++) _pet = [Pet new];
    _name = name;
    _age = 41;
    return self; // the debugger stops here
}
@end

@interface Doomed : NSObject
@end
@implementation Doomed
- (instancetype)init {
    if (count) raise((int)count);
    @throw @"refused";
}
@end

static void *churn(void *unused) {
    for (long i = 0; i < count; i++) (void)[[Pet alloc] init];
    return unused;
}

static void on_threads(void) {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, churn, NULL);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}

static void with_children(const char *program) {
    churn(NULL);
    for (int child = 0; child < 2; child++) {
        if (fork() == 0) {
            churn(NULL);
            if (child) execl(program, program, "churn", "77", NULL);
            exit(0);
        }
        int status;
        if (wait(&status) < 0 || status != 0) exit(1);
    }
    churn(NULL);
}

static void make_class(const char *name) {
    Class cls = objc_allocateClassPair([NSObject class], name, 0);
    objc_registerClassPair(cls);
    (void)[cls new];
    objc_disposeClassPair(cls);
}

static void many_classes(void) {
    for (long i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "Class%ld", i);
        make_class(name);
    }
}

static void throw_through(void) {
    @try {
        (void)[[Doomed alloc] init];
    } @catch (NSString *reason) {
        (void)[Pet alloc];
    }
}

static void print_peak_memory(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%ld\n", usage.ru_maxrss);
}

int main(int argc, char **argv) {
    const char *scene = argc > 1 ? argv[1] : "";
    count = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    if (!strcmp(scene, "churn")) churn(NULL);
    if (!strcmp(scene, "memory")) churn(NULL), print_peak_memory();
    if (!strcmp(scene, "threads")) on_threads();
    if (!strcmp(scene, "children")) with_children(argv[0]);
    if (!strcmp(scene, "classes")) many_classes();
    if (!strcmp(scene, "doomed")) throw_through();
    if (!strcmp(scene, "owner")) (void)[[Owner alloc] initWithName:@"Ada"];
    if (!strcmp(scene, "named")) make_class(argv[2]);
    if (!strcmp(scene, "kept")) objc_registerClassPair(objc_allocateClassPair([Owner class], argv[2], 0));
    if (!strcmp(scene, "status")) return puts("output"), (int)count;
}
