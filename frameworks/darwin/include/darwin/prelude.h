// What a Mac's Foundation.h brings from the system, and so what Cocoa-style code uses without including it.
#ifndef RUSSET_DARWIN_PRELUDE_H
#define RUSSET_DARWIN_PRELUDE_H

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

#include <darwin/basic_types.h>
#include <darwin/foundation_macros.h>

#endif
