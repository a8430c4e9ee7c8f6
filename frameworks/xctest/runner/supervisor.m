// A test process is a fresh copy of this program, not a fork of it: a +load may have started threads.
#import "supervisor.h"

#import "explain.h"
#import "leaks.h"

#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>

static const NSTimeInterval GRACE_SECONDS = 5; // for a process that is out of time to leave its stack

struct ending {
    int status;
    NSTimeInterval exceeded; // the allowance, if it ran out of time
};

static void prepare_environment(XCTJournal *journal, XCTOptions *options) {
    setenv(JOURNAL_VARIABLE, XCTBytes(@(journal.file).stringValue), true);
    if (options.keepsZombies) setenv("NSZombieEnabled", "YES", true);
    if (options.findsLeaks) XCTPreloadLeakScanner();
}

void XCTRunUnsupervised(XCTOptions *options) {
    prepare_environment([XCTJournal new], options);
    execv(XCTBytes(XCTProgramPath()), options.arguments);
    XCT_GIVE_UP(@"cannot run %@: %s", XCTProgramPath(), strerror(errno));
}

// SIGCHLD is blocked. The naps are short because a test may shorten its own allowance.
static struct ending await_end(pid_t child, const struct journal_header *header, const sigset_t *child_signal) {
    struct ending ending = {0};
    NSTimeInterval warned = 0;
    for (pid_t ended; (ended = waitpid(child, &ending.status, WNOHANG)) != child;) {
        if (ended < 0) XCT_GIVE_UP(@"lost the test process: %s", strerror(errno));
        NSTimeInterval now = XCTNow(), allowance = header->step_allowance;
        if (warned && now > warned + GRACE_SECONDS) kill(child, SIGKILL);
        if (!warned && allowance > 0 && now > header->step_started + allowance) {
            tgkill(child, child, LAST_WORDS_SIGNAL); // to the main thread, which runs the tests
            ending.exceeded = allowance;
            warned = now;
        }
        sigtimedwait(child_signal, NULL, &(struct timespec){.tv_nsec = 50 * 1000 * 1000});
    }
    return ending;
}

static struct ending run_once(struct journal_header *header, XCTOptions *options) {
    header->last_words.depth = 0;
    header->step_started = XCTNow();
    header->step_allowance = options.timeout > 0 ? MAX(options.timeout, XCT_DEFAULT_ALLOWANCE) : 0; // for starting up

    sigset_t child_signal, mask;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    pid_t child;
    int error = posix_spawn(&child, XCTBytes(XCTProgramPath()), NULL, NULL, options.arguments, environ);
    if (error) XCT_GIVE_UP(@"cannot run %@: %s", XCTProgramPath(), strerror(error));
    pthread_sigmask(SIG_BLOCK, &child_signal, &mask);
    struct ending ending = await_end(child, header, &child_signal);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    return ending;
}

static NSString *describe(struct ending ending) {
    if (ending.exceeded)
        return _XCTMessage(@"timed out after %g second%s", ending.exceeded, ending.exceeded == 1 ? "" : "s");
    if (WIFEXITED(ending.status)) return _XCTMessage(@"exited with status %d", WEXITSTATUS(ending.status));
    int signal = WTERMSIG(ending.status);
    return sigabbrev_np(signal) ? _XCTMessage(@"crashed with SIG%s", sigabbrev_np(signal))
                                : _XCTMessage(@"was killed by signal %d", signal);
}

// Blames what was running, and says whether another process can go on. One can only if it will have less to do.
static BOOL record_death(XCTReport *report, struct ending ending, BOOL someCaseStarted) {
    const struct last_words *words = &report.journal.header->last_words;
    XCTBacktrace *backtrace = [[XCTBacktrace alloc] initWithCalls:words->calls count:words->depth];
    NSString *text = [describe(ending) stringByAppendingString:backtrace.text];
    if (!report.root) {
        XCTComplain(@"before any test had started, the program %@", text);
        return NO;
    }
    XCTResult *running = report.open.lastObject;
    [report add:XCTEventThrew text:text at:backtrace.location];
    if (running.identifier) {
        [report add:XCTEventFinished text:nil];
        return YES;
    }
    if (!running || running.obstacle) return NO;
    // A suite that has got past its set-up in this process may well do so again.
    if (!someCaseStarted || running.children.count == 0)
        [report add:XCTEventObstructed text:_XCTMessage(@"the set-up of %@ %@", running.name, describe(ending))];
    return YES;
}

int XCTSupervise(XCTOptions *options) {
    XCTJournal *journal = [XCTJournal new];
    XCTReport *report = [[XCTReport alloc] initWithJournal:journal options:options];
    [report prepare];
    prepare_environment(journal, options);
    for (BOOL again = YES; again;) {
        @autoreleasepool {
            struct ending ending = run_once(journal.header, options);
            if (journal.header->refused && WIFEXITED(ending.status)) return WEXITSTATUS(ending.status);
            BOOL someCaseStarted = [report catchUp];
            BOOL finished = report.root && report.open.count == 0 && ending.status == 0;
            again = !finished && record_death(report, ending, someCaseStarted);
        }
    }
    while (report.open.count) [report add:XCTEventFinished text:nil];
    return [report conclude];
}
