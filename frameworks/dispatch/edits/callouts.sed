# On Linux, work items get no autorelease pool, and an exception unwinds through their queue. See callouts.m.
#: src/init.c
1449,1520d
1621,1638d

# A work item gets a pool of its own unless its queue says never.
#: src/object_internal.h
509c if (!((flags) & DISPATCH_INVOKE_AUTORELEASE_NEVER)) { \\
