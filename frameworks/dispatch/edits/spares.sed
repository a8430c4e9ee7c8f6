# libdispatch frees a thread's list of spare records as the thread exits, and goes on using it for what that submits.
#: src/queue.c
243a _dispatch_thread_setspecific(dispatch_cache_key, NULL);

# A work item's record is made on one thread and freed on another, which is the worst case for malloc, and only threads
# that run items ever fill their lists. With these lines such a thread gives its list to spares.m when the list is full
# or the thread falls idle, and a thread with none takes one. A record's pointers are cleared, or they could hide a leak.
#: src/queue_internal.h
1099,1100c void _dispatch_continuation_free_to_cache_limit(dispatch_continuation_t record);\
bool spares_give(void *list);\
void *spares_take(void);
#: src/queue.c
243a for (dc = value; dc; dc = dc->do_next) dc->dc_ctxt = dc->dc_data = dc->dc_other = NULL;\
if (spares_give(value)) return;
260a void _dispatch_continuation_free_to_cache_limit(dispatch_continuation_t record) { _dispatch_force_cache_cleanup(); _dispatch_continuation_free_cacheonly(record); }
# Each caller of this function has just found its thread's list empty.
#: src/allocator.c
776a dispatch_continuation_t spare = spares_take();\
if (spare) _dispatch_thread_setspecific(dispatch_cache_key, spare->do_next);\
if (spare) return spare;
