#: Source/NSTask.m
# The termination handler gets no task, and waits for a run loop. See base/NSTask+Termination.m.
108a void remedy_task_changed(NSTask *task);
1020,1023d
1035a remedy_task_changed(self);
1818a remedy_task_changed(self);
# Paths are read as if they were URLs.
s/\[NSURL URLWithString: (\[self [A-Za-z]+Path\])\]/(\1 ? [NSURL fileURLWithPath:\1] : nil)/

#: include/Foundation/NSTask.h
38c @class NSTask; typedef void (^GSTaskTerminationHandler)(NSTask *);

# A missing program raises, even where there is an error to return.
#: Source/NSTask.m
108a BOOL remedy_file_error(NSError **error, int action, int number, NSString *path);
1611a if (_launchPath && ![self validatedLaunchPath] && error) return remedy_file_error(error, 1, ENOENT, _launchPath);
