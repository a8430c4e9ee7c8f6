// The runtime's half of `russet heap`. A census here only reads the ledger's tallies, with no lock and no allocation,
// so it can be taken in a signal handler, whatever the thread was doing.
#include "base/hints.h"
#include "base/os.h"
#include "inspect/census.h"
#include "inspect/ledger.h"
#include "inspect/records.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const char *records_path;
static pid_t watched_process; // a child of fork keeps quiet

static void write_tally(struct records *records, const char *kind, const struct tally *tally) {
    const size_t numbers[] = {tally->live, tally->bytes, tally->made, tally->peak, tally->peak_bytes};
    records_add(records, kind, numbers, COUNT_OF(numbers), tally->name);
}

// `signal` is 0 at exit.
static void write_census(int signal) {
    static atomic_bool writing;
    if (getpid() != watched_process) return;
    sigset_t all, mask;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &mask);
    for (unsigned turn = 0; atomic_exchange(&writing, true); turn++) os_back_off(turn);

    struct records records;
    records_open(&records, records_path);
    for (const struct tally *tally = ledger_tallies(); tally; tally = tally->next)
        write_tally(&records, "class", tally);
    write_tally(&records, "total", ledger_total());
    records_add(&records, "census", &(size_t){(size_t)signal}, 1, NULL);
    records_close(&records);

    writing = false;
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
}

static void at_exit(int status, void *unused) {
    (void)status, (void)unused;
    write_census(0);
}

static void on_request(int signal) {
    int saved_errno = errno;
    write_census(signal);
    errno = saved_errno;
}

// A handler that the program has installed since may pass the signal on to this one, and expects to carry on.
static void on_fatal_signal(int signal) {
    struct sigaction current;
    if (sigaction(signal, NULL, &current) != 0 || current.sa_handler != on_fatal_signal) return;
    write_census(signal);
    sigaction(signal, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(signal);
}

static void handle_if_free(int signal, void (*handler)(int)) {
    struct sigaction old;
    if (sigaction(signal, NULL, &old) == 0 && old.sa_handler == SIG_DFL)
        sigaction(signal, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK}, NULL);
}

// So that endless recursion on the main thread still leaves a census.
static void provide_signal_stack(void) {
    static char memory[1 << 16];
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && current.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = sizeof memory}, NULL);
}

void census_report_to(const char *path) {
    static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGABRT,
                                        SIGBUS, SIGFPE, SIGILL,  SIGSEGV, SIGTRAP};
    records_path = path;
    watched_process = getpid();
    ledger_open(false);
    on_exit(at_exit, NULL);
    provide_signal_stack();
    handle_if_free(SIGUSR1, on_request);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) handle_if_free(fatal_signals[i], on_fatal_signal);
}
