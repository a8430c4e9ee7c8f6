#import "explain.h"

#include <dlfcn.h>
#include <errno.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

NSString *XCTProgramPath(void) {
    char path[PATH_MAX];
    return XCTText(realpath("/proc/self/exe", path) ?: "/proc/self/exe");
}

NSString *XCTInstalledPath(NSString *relative) {
    Dl_info library;
    dladdr((void *)XCTInstalledPath, &library);
    NSString *folder = XCTText(library.dli_fname).stringByDeletingLastPathComponent; // lib/russet/gnustep/lib
    return [NSString stringWithFormat:@"%@/../../../../%@", folder, relative];
}

static bool run_command(int input, int output) {
    const char *named = getenv("RUSSET_COMMAND");
    const char *command = named && *named ? named : XCTBytes(XCTInstalledPath(@"bin/russet"));
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    pid_t child;
    int error = posix_spawnp(&child, command, &files, NULL, (char *[]){"russet", "explain", NULL}, environ);
    posix_spawn_file_actions_destroy(&files);
    int status = 0; // stays so if a test's own handler has reaped the child
    while (!error && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    return !error && status == 0;
}

NSString *XCTExplain(int records) {
    int output = memfd_create("xctest-explanation", MFD_CLOEXEC);
    NSMutableData *text;
    if (lseek(records, 0, SEEK_SET) == 0 && run_command(records, output)) {
        text = [NSMutableData dataWithLength:(NSUInteger)lseek(output, 0, SEEK_END) + 1];
        if (pread(output, text.mutableBytes, text.length, 0) < 0) text = nil;
    }
    close(output);
    return text ? XCTText(text.bytes) : nil;
}

static const char *module_of(const struct call *call) {
    return *call->module ? call->module : XCTBytes(XCTProgramPath());
}

static NSString *explain_calls(const struct call *calls, size_t count) {
    int records = memfd_create("xctest-records", MFD_CLOEXEC);
    dprintf(records, "russet-memory 1\n");
    for (size_t i = 0; i < count; i++) dprintf(records, "module %lu :%s\n", calls[i].bias, module_of(&calls[i]));
    dprintf(records, "stack");
    for (size_t i = 0; i < count; i++) dprintf(records, " %lu", calls[i].return_address);
    dprintf(records, "\nbacktrace\n");
    NSString *explanation = XCTExplain(records);
    close(records);
    return explanation;
}

@implementation XCTBacktrace

- (instancetype)initWithCalls:(const struct call *)calls count:(size_t)count {
    if (!(self = [super init])) return nil;
    // The first line is "LINE PATH" or empty, and the calls follow.
    NSString *explanation = count ? explain_calls(calls, count) : nil;
    NSArray<NSString *> *lines = [explanation componentsSeparatedByString:@"\n"];
    NSMutableString *text = [NSMutableString string];
    for (NSUInteger i = 1; i + 1 < lines.count; i++) [text appendFormat:@"\n    %@", lines[i]];
    for (const struct call *call = calls; !lines && call < calls + count; call++)
        [text appendFormat:@"\n    %@+%#lx", XCTText(module_of(call)), call->return_address - 1 - call->bias];
    _text = text;

    NSString *first = lines.firstObject;
    if (first.length) {
        NSString *path = [first substringFromIndex:[first rangeOfString:@" "].location + 1];
        _location = [[XCTSourceCodeLocation alloc] initWithFilePath:path lineNumber:first.integerValue];
    }
    return self;
}

- (instancetype)initWithFrames:(NSArray<XCTSourceCodeFrame *> *)frames {
    size_t count = MIN(frames.count, (size_t)LAST_WORDS_DEPTH);
    struct call *calls = calloc(count + 1, sizeof *calls);
    for (size_t i = 0; i < count; i++) call_locate(&calls[i], frames[i].address);
    self = [self initWithCalls:calls count:count];
    free(calls);
    return self;
}

@end
