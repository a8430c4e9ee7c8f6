// The locks behind @synchronized: recursive, and found by the object's address. The object is not retained.
#ifndef __OBJC_SYNC_H_
#define __OBJC_SYNC_H_

#include <objc/objc.h>

enum { OBJC_SYNC_SUCCESS = 0, OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1 };

/// Takes the object's lock, waiting if another thread has it. For nil it succeeds and locks nothing.
OBJC_EXPORT int objc_sync_enter(id object);

/// Undoes one objc_sync_enter. Returns OBJC_SYNC_NOT_OWNING_THREAD_ERROR if this thread does not hold the lock.
OBJC_EXPORT int objc_sync_exit(id object);

#endif
