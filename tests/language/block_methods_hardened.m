// test: native once
// imp_implementationWithBlock in a process that has given up some of its rights.
#include "check.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

// Makes a system call fail whenever its third argument, the protection of mmap and mprotect, has all these bits.
static void refuse(unsigned call, unsigned bits) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 4),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[2])),
        BPF_STMT(BPF_ALU | BPF_AND | BPF_K, bits),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, bits, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter))
        check_skip("this kernel has no seccomp filters");
}

// What systemd's MemoryDenyWriteExecute does.
static void refuse_writable_code(void) {
    refuse(SYS_mmap, PROT_WRITE | PROT_EXEC);
    refuse(SYS_mprotect, PROT_EXEC);
}

static uintptr_t make_and_call_imps(void) {
    IMP imp = NULL;
    for (long i = 0; i < 1500; i++) {
        imp = imp_implementationWithBlock(^{ return i; });
        CHECK_EQ(((long (*)(id, SEL))imp)(nil, NULL), i);
    }
    return (uintptr_t)imp;
}

// Checks that no mapping is writable and executable, and returns the line of the one that holds an address.
static const char *mapping_of(FILE *maps, uintptr_t address) {
    static char found[512];
    for (char line[512]; fgets(line, sizeof line, maps);) {
        char *rest;
        uintptr_t start = strtoul(line, &rest, 16), end = strtoul(rest + 1, &rest, 16);
        CHECK(strncmp(rest, " rwx", 4) != 0);
        if (start <= address && address < end) memcpy(found, line, sizeof line);
    }
    CHECK_CONTAINS(found, " r-xp ");
    return found;
}

static FILE *open_maps(void) { return fopen("/proc/self/maps", "r"); }

TEST(the_code_comes_from_the_library_where_it_may_not_be_written) {
    refuse_writable_code();
    refuse(SYS_memfd_create, 0);
    CHECK_CONTAINS(mapping_of(open_maps(), make_and_call_imps()), "librusset.so");
}

TEST(it_works_under_the_kernels_own_rule) {
    enum { SET_MDWE = 65, REFUSE_EXEC_GAIN = 1 };
    if (prctl(SET_MDWE, REFUSE_EXEC_GAIN, 0, 0, 0)) check_skip("this kernel has no PR_SET_MDWE");
    CHECK_CONTAINS(mapping_of(open_maps(), make_and_call_imps()), "librusset.so");
}

TEST(it_works_with_no_file_descriptor_to_spare) {
    FILE *maps = open_maps();
    refuse(SYS_mmap, PROT_WRITE | PROT_EXEC);
    CHECK_EQ(setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, 0}), 0);
    CHECK(!strchr(mapping_of(maps, make_and_call_imps()), '/'));
}

TEST(it_works_where_neither_the_library_nor_written_code_can_be_had) {
    FILE *maps = open_maps();
    refuse_writable_code();
    refuse(SYS_openat, 0);
    CHECK_CONTAINS(mapping_of(maps, make_and_call_imps()), "memfd:");
}

TEST(with_every_way_closed_it_says_so) {
    CHECK_DIES("imp_implementationWithBlock cannot map its code: Operation not permitted", {
        refuse(SYS_mmap, PROT_EXEC);
        refuse(SYS_mprotect, PROT_EXEC);
        make_and_call_imps();
    });
}
