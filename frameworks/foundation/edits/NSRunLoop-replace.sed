# Base's run loop has no common modes, observers, sources or way to stop, and only its own thread may touch it. The class
# in base/NSRunLoop.m takes its place. Only the names of the modes stay.
#: Source/NSRunLoop.m
78,$d

# A message for another thread is for that loop's common modes, and the loop sends it only once, so it need not be
# cancelled. A loop lets go of everything when its thread ends.
#: Source/NSThread.m
153a void remedy_run_loop_empty(NSRunLoop *loop);
407s/nil\]/NSRunLoopCommonModes, nil]/
2092a remedy_run_loop_empty(loop);
2222d
2228,2229d

# A queued notification may be for the common modes.
#: Source/NSNotificationQueue.m
526s/\[modes .*NSNotFound/remedy_run_loop_modes_cover(modes, mode)/
569,690s/\[([a-z]+->modes) indexOfObject.*NSNotFound/remedy_run_loop_modes_cover(\1, mode)/
/^#import "common.h"/a @class NSArray; BOOL remedy_run_loop_modes_cover(NSArray *modes, NSString *mode);

# A loop learns of a task's end only if the signal happens to interrupt its sleep, and does not count it as an input.
#: Source/NSTask.m
109a void remedy_run_loop_child_signalled(void); void remedy_run_loop_task_ended(void);
112a remedy_run_loop_child_signalled();
1049a remedy_run_loop_task_ended();
