// The starter Foundation: NSLog, immutable strings and arrays, and the names of classes and selectors.
// For anything more, build with --foundation gnustep.
#ifndef RUSSET_FOUNDATION_H
#define RUSSET_FOUNDATION_H

// Code written for a Mac expects these to come with Foundation.
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>
#include <time.h>
#include <unistd.h>

#include <Block.h>

#include <Foundation/NSArray.h>
#include <Foundation/NSObjCRuntime.h>
#include <Foundation/NSObject.h>
#include <Foundation/NSRange.h>
#include <Foundation/NSString.h>
#include <Foundation/NSUnavailable.h>

// A Mac declares these under -std=c11 as well, where glibc hides them.
#if !defined(_DEFAULT_SOURCE) && !defined(__cplusplus)
extern uint32_t arc4random(void);
extern uint32_t arc4random_uniform(uint32_t upperBound);
extern void arc4random_buf(void *buffer, size_t size);
#endif

// This comes last, because some of Linux's headers have fields of that name.
#ifndef __unused
#define __unused __attribute__((__unused__))
#endif

#endif
