# Base keeps blocks by retaining them, or by plain assignment, and often never lets go. On a GNU runtime a retain copies
# a block off the stack. Here, as on a Mac, only a copy does.
#: Source/NSData.m
s/ASSIGN(\(deallocator,)/ASSIGNCOPY\1/

#: Source/NSSortDescriptor.m
225s/ASSIGN/ASSIGNCOPY/

#: Source/NSPredicate.m
3146s/retain/copy/

#: Source/NSFileManager.m
s/^( *)_errorHandler = handler;/\1ASSIGNCOPY(_errorHandler, (id)handler);/
2836a DESTROY(_errorHandler);

#: Source/NSTask.m
906c ASSIGNCOPY(task->_handler, (id)terminationHandler);
325a RELEASE(_handler);

# The scheduler also never calls its block or releases it, and releases three things that it does not own.
#: Source/NSBackgroundActivityScheduler.m
136s/ASSIGN/ASSIGNCOPY/
53a RELEASE(_block);
119,129c if (!_repeats) _timer = nil; _block(^(NSBackgroundActivityResult result) {});
170a _timer = nil;
35s/= identifier/= [identifier copy]/
s/^( *_reason = )\[NSString string/\1[[NSString alloc] init/
156i DESTROY(_token);
157a RETAIN(_token);

# A second handler would leak the first.
#: Source/NSURLSessionTask.m
1641,1664s/^( *)_completionHandler = .*/\1ASSIGNCOPY(_completionHandler, (id)handler);/

# This is what makes a retain copy a block on a GNU runtime. Here it only leaks a list of methods.
#: Source/GSBlocks.m
d
