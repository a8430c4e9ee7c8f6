// Ends with a thread that the kernel runs on its behalf.
#define _DEFAULT_SOURCE
#include <linux/io_uring.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) { return syscall(SYS_io_uring_setup, 1, &(struct io_uring_params){.flags = IORING_SETUP_SQPOLL}) < 0; }
