# Synchronizing one file flushes every disk of the machine.
#: Source/GSFileHandle.m
s/\(void\)sync\(\);/fsync(descriptor);/

# Closing must also end the handlers of NSFileHandle+Errors.m.
#: Source/GSFileHandle.m
1693a extern void remedy_remove_handlers(NSFileHandle *); remedy_remove_handlers(self);
