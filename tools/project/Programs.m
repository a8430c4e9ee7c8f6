#import "Programs.h"

#import "Files.h"
#import "Messages.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>

BOOL program_run(NSArray<NSString *> *command, NSString *folder, NSString *output) {
    const char **words = calloc(command.count + 1, sizeof *words);
    for (NSUInteger i = 0; i < command.count; i++) words[i] = command[i].UTF8String;
    const char *place = folder.UTF8String;
    int file = output ? open(output.UTF8String, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666) : STDERR_FILENO;
    pid_t child = file < 0 ? -1 : fork();
    if (child < 0) fail(@"cannot run %@ in %@: %s", command[0], folder, strerror(errno));
    if (child == 0) {
        // Not NSTask: if we are killed, the build must stop too.
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (chdir(place) == 0 && dup2(file, STDOUT_FILENO) >= 0 && dup2(file, STDERR_FILENO) >= 0)
            execvp(words[0], (char *const *)words);
        perror(words[0]);
        _exit(EXIT_FAILURE);
    }
    if (output) close(file);
    free((void *)words);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    return status == 0;
}

NSArray<NSString *> *compiler_command(Request *request) {
    return @[ path_installed(@"bin/russet"), @"cc", @"--foundation", request.foundation ];
}

static BOOL is_accepted(NSArray<NSString *> *flag, BOOL linking, Request *request) {
    static NSMutableDictionary<NSString *, NSNumber *> *answers;
    if (path_matches(linking ? @"-[lL]*" : @"-[DIUOW]*", flag[0]) || path_matches(@"-f*objc-arc", flag[0]) ||
        path_matches(@"-std=*", flag[0]) || [flag isEqual:@[ @"-ObjC" ]])
        return YES;
    NSMutableArray<NSString *> *command = compiler_command(request).mutableCopy;
    [command addObjectsFromArray:linking ? @[ @"-shared", @"-o", @"trial.so" ] : @[ @"-###", @"-c" ]];
    // The driver does not look at what it is told to hand on.
    if (!linking && [flag[0] isEqual:@"-Xclang"])
        [command replaceObjectAtIndex:command.count - 2 withObject:@"-fsyntax-only"];
    [command addObjectsFromArray:@[ @"-x", @"objective-c", @"/dev/null", @"-x", @"none" ]];
    [command addObjectsFromArray:flag];

    NSString *key = shell_line(command), *log = path_join(request.buildFolder, @"trial.log");
    if (!answers) answers = [NSMutableDictionary new];
    if (!answers[key]) {
        BOOL succeeded = program_run(command, request.buildFolder, log);
        // With -###, clang 14 reports an error and still succeeds.
        answers[key] = @(succeeded && ![file_output(log) containsString:@" error: "]);
    }
    return answers[key].boolValue;
}

NSArray<NSString *> *compiler_accepted_flags(NSArray<NSString *> *flags, BOOL linking, Request *request) {
    NSMutableArray *accepted = [NSMutableArray new];
    for (NSUInteger start = 0, end; start < flags.count; start = end) {
        // A flag, with the values that follow it.
        for (end = start + 1; end < flags.count; end++) {
            BOOL isHandedOn = [flags[end] hasPrefix:@"-X"] && end + 1 < flags.count && ![flags[end + 1] hasPrefix:@"-"];
            if ([flags[end] hasPrefix:@"-"] && !isHandedOn &&
                ![@[ @"-Xclang", @"-Xlinker", @"-mllvm" ] containsObject:flags[end - 1]])
                break;
        }
        NSArray<NSString *> *flag = [flags subarrayWithRange:NSMakeRange(start, end - start)];
        if (is_accepted(flag, linking, request))
            [accepted addObjectsFromArray:flag];
        else
            notice(@"the flag %@ is left out: the %@ here refuses it", shell_line(flag),
                   linking ? @"linker" : @"compiler");
    }
    return accepted;
}

BOOL ninja_build(NSString *goal, Request *request) {
    // Ninja cannot be told to keep silent when it has nothing to do, so it is asked first.
    NSString *log = path_join(request.buildFolder, @"ninja.log");
    if (program_run(@[ @"ninja", @"-n", goal ], request.buildFolder, log) &&
        [file_output(log) containsString:@"no work to do"])
        return YES;
    NSMutableArray *command = [NSMutableArray arrayWithArray:@[ @"ninja", @"-k", @"10", goal ]];
    if (request.jobs) [command addObjectsFromArray:@[ @"-j", request.jobs ]];
    if (!isatty(STDERR_FILENO)) [command addObject:@"--quiet"];
    return program_run(command, request.buildFolder, nil);
}

void ninja_remove_leftovers(Request *request) {
    program_run(@[ @"ninja", @"-t", @"cleandead" ], request.buildFolder, path_join(request.buildFolder, @"ninja.log"));
}
