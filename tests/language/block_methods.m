// imp_implementationWithBlock and its kin.
#include "on_threads.h"
#include "tracked.h"

#include <sys/wait.h>
#include <unistd.h>

struct big {
    long words[8];
};

@interface Tracked (Added)
- (double)a:(int)a b:(long)b c:(long)c d:(long)d e:(long)e f:(long)f g:(long)g h:(double)h;
- (struct big)big:(long)value;
- (void)fail;
@end

static IMP imp_returning(long value) {
    return imp_implementationWithBlock(^(id self) { return self ? 0 : value; });
}

static long call(IMP imp) { return ((long (*)(id, SEL))imp)(nil, NULL); }

static void add_method(SEL selector, id block) {
    CHECK(class_addMethod([Tracked class], selector, imp_implementationWithBlock(block), ""));
}

TEST(the_block_gets_the_receiver_and_every_argument) {
    Tracked *object = [[Tracked new] autorelease];
    add_method(@selector(a:b:c:d:e:f:g:h:),
               ^(id self, int a, long b, long c, long d, long e, long f, long g, double h) {
                   CHECK_EQ(self, object);
                   return (double)(a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g) + h;
               });
    CHECK([object a:1 b:2 c:3 d:4 e:5 f:6 g:7 h:0.5] == 140.5);
}

TEST(a_structure_is_returned_in_memory) {
    Tracked *object = [[Tracked new] autorelease];
    add_method(@selector(big:), ^(id self, long value) { return (struct big){{[0] = self == object, [7] = value}}; });
    struct big result = [object big:9];
    CHECK(result.words[0] == 1 && result.words[7] == 9);
    CHECK(imp_removeBlock([object methodForSelector:@selector(big:)]));
}

TEST(an_exception_leaves_through_the_imp) {
    Tracked *object = [[Tracked new] autorelease];
    add_method(@selector(fail), ^(id self) { @throw self; });
    id caught = nil;
    @try {
        [object fail];
    } @catch (id exception) {
        caught = exception;
    }
    CHECK_EQ(caught, object);
}

TEST(the_imp_owns_a_copy_until_it_is_removed) {
    id object = [Tracked new];
    IMP imp = imp_implementationWithBlock(^{ return object; });
    [object release];
    CHECK_EQ(((id(^)(void))imp_getBlock(imp))(), object);
    CHECK_EQ(deaths, 0);
    CHECK(imp_removeBlock(imp));
    CHECK_EQ(deaths, 1);
    CHECK_EQ(imp_getBlock(imp), nil);
    CHECK(!imp_removeBlock(imp));
    CHECK_DIES("called after imp_removeBlock", call(imp));
}

TEST(other_addresses_have_no_block) {
    IMP imp = imp_returning(1);
    IMP others[] = {NULL, (IMP)call, (IMP)((char *)imp + 1), (IMP)((char *)imp + 16), (IMP)((char *)imp + 32)};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        CHECK(!imp_getBlock(others[i]) && !imp_removeBlock(others[i]));
    CHECK_EQ(imp_implementationWithBlock(nil), NULL);
}

@interface Reentrant : Tracked
@end

@implementation Reentrant
- (void)dealloc {
    CHECK(imp_removeBlock(imp_returning(1)));
    [super dealloc];
}
@end

TEST(a_block_is_released_outside_the_lock) {
    id object = [Reentrant new];
    IMP imp = imp_implementationWithBlock(^{ return object; });
    [object release];
    imp_removeBlock(imp);
    CHECK_EQ(deaths, 1);
}

TEST(thousands_live_at_once_and_their_code_is_used_again) {
    enum { COUNT = 5000 };
    static IMP imps[COUNT];
    for (long i = 0; i < COUNT; i++) imps[i] = imp_returning(i);
    for (long i = 0; i < COUNT; i++) CHECK_EQ(call(imps[i]), i);
    CHECK(imp_removeBlock(imps[1234]));
    CHECK_EQ(imp_returning(-1), imps[1234]);
    CHECK_EQ(call(imps[1234]), -1);
}

TEST(threads_make_and_remove_them_together) {
    on_threads(4, ^(__attribute__((unused)) int index) {
        IMP imps[1500];
        for (long i = 0; i < 1500; i++) imps[i] = imp_returning((long)&imps[i]);
        for (long i = 0; i < 1500; i++) CHECK(call(imps[i]) == (long)&imps[i] && imp_removeBlock(imps[i]));
    });
}

TEST(a_forked_child_has_trampolines_of_its_own) {
    IMP imp = imp_returning(1);
    pid_t child = fork();
    if (child == 0) {
        CHECK_EQ(call(imp), 1);
        imp_removeBlock(imp);
        for (long i = 0; i < 2000; i++) CHECK_EQ(call(imp_returning(i)), i);
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    CHECK_EQ(status, 0);
    CHECK_EQ(call(imp), 1);
}
