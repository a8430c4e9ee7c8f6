#import "leaks.h"

#import "explain.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <objc/objc-exception.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>
#include <stdatomic.h>
#include <sys/mman.h>

// From tools/leaks/search.c.
static bool (*begin_era)(void);
static void (*search)(int records);

// An exception leaks what the frames that it passes hold, in code that is otherwise right. So after one, only a retain
// cycle fails the test.
static atomic_bool something_was_thrown;
static objc_exception_preprocessor next_preprocessor;

static id note_throw(id exception) {
    something_was_thrown = true;
    return next_preprocessor ? next_preprocessor(exception) : exception;
}

void XCTPreloadLeakScanner(void) {
    NSString *library = XCTInstalledPath(@"lib/russet/librusset-leaks.so");
    int file = open(XCTBytes(library), O_RDONLY);
    if (file < 0) XCT_GIVE_UP(@"cannot read %@: %s", library, strerror(errno));
    // The dynamic linker splits its list at spaces and colons, so such a path is replaced by that of a descriptor.
    if (strpbrk(XCTBytes(library), " :"))
        library = [NSString stringWithFormat:@"/proc/%d/fd/%d", getpid(), file];
    else
        close(file);
    const char *others = getenv("LD_PRELOAD");
    setenv("LD_PRELOAD", XCTBytes(others ? [library stringByAppendingFormat:@":%@", XCTText(others)] : library), true);
    setenv("RUSSET_LEAK_RECORDS", "", true);
}

BOOL XCTCanFindLeaks(void) {
    begin_era = (bool (*)(void))dlsym(RTLD_DEFAULT, "russet_leaks_begin");
    search = (void (*)(int))dlsym(RTLD_DEFAULT, "russet_leaks_search");
    if (begin_era && search && begin_era()) return YES;
    XCTComplain(@"--leaks cannot list the blocks of a program with a malloc of its own; build it without a sanitizer");
    return NO;
}

// Without ARC, only a property says that an ivar owns its object.
static bool backs_owning_property(Class cls, Ivar ivar) {
    unsigned count;
    bool owns = false;
    objc_property_t *properties = class_copyPropertyList(cls, &count);
    for (unsigned i = 0; i < count; i++) {
        NSArray *attributes = [@(property_getAttributes(properties[i])) componentsSeparatedByString:@","];
        owns |= [attributes containsObject:[@"V" stringByAppendingString:@(ivar_getName(ivar))]] &&
                ([attributes containsObject:@"&"] || [attributes containsObject:@"C"]);
    }
    free(properties);
    return owns;
}

// The instance lasts to the end of the run, and would hide a cycle that one of its ivars leads to.
static void let_go_of_ivars(XCTestCase *test) {
    for (Class cls = [test class]; cls != [XCTestCase class]; cls = class_getSuperclass(cls)) {
        unsigned count;
        Ivar *ivars = class_copyIvarList(cls, &count);
        for (unsigned i = 0; i < count; i++) {
            if (ivar_getTypeEncoding(ivars[i])[0] != '@') continue;
            objc_ivar_memory_management_t ownership = _class_getIvarMemoryManagement(cls, ivars[i]);
            if (ownership == objc_ivar_memoryStrong ||
                (ownership == objc_ivar_memoryUnknown && backs_owning_property(cls, ivars[i])))
                object_setIvarWithStrongDefault(test, ivars[i], nil);
        }
        free(ivars);
    }
}

// So that a clean test does not pay for running the command.
static bool are_clean(int records) {
    size_t size = (size_t)lseek(records, 0, SEEK_END);
    const char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, records, 0);
    if (text == MAP_FAILED) return false;
    const char *fault = something_was_thrown ? "\ncycle " : "\nleak ", *end = "\nsearched ";
    bool clean = !memmem(text, size, fault, strlen(fault)) && memmem(text, size, end, strlen(end));
    munmap((void *)text, size);
    return clean;
}

@implementation XCTLeakFinder {
    XCTOptions *_options;
    XCTestCase *_test; // the outermost one that is running
}

- (instancetype)initWithOptions:(XCTOptions *)options {
    if (!(self = [super init])) return nil;
    _options = options;
    next_preprocessor = objc_setExceptionPreprocessor(note_throw);
    return self;
}

- (void)testCaseWillStart:(XCTestCase *)test {
    if (_test) return;
    _test = test;
    something_was_thrown = false;
    begin_era();
}

- (void)testCaseDidFinish:(XCTestCase *)test {
    if (test == _test) _test = nil;
}

- (void)blame:(XCTestCase *)test for:(XCTExplanation *)explanation {
    if (explanation && explanation.lines.count == 0) return; // they are all ignored
    NSString *text = [explanation.lines componentsJoinedByString:@"\n    "];
    [test.testRun recordIssue:[XCTIssue xct_issueWithText:text ?: @"it leaked, but `russet explain` could not say what"
                                                     path:explanation.location.path
                                                     line:(NSUInteger)explanation.location.lineNumber
                                                 expected:YES]];
}

// A test that has ended early has had no chance to break its cycles, so it is not searched.
- (void)xct_testCaseWillStop:(XCTestCase *)test {
    if (test != _test || test.xct_wasInterrupted) return;
    @autoreleasepool {
        let_go_of_ivars(test);
    }
    int records = memfd_create("xctest-leaks", MFD_CLOEXEC);
    search(records);
    if (!are_clean(records)) [self blame:test for:[[XCTExplanation alloc] initWithRecords:records ignoring:_options.ignorePath]];
    close(records);
}

@end
