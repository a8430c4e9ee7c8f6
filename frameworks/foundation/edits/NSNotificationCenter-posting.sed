# An observer's exception must reach the code that posted. Base logs and drops it.
#: Source/NSNotificationCenter.m
1183i id raised = nil;
1286,1310c @try { [o->receiver performSelector: o->selector withObject: notification]; }\
@catch (id exception) { raised = RETAIN(exception); break; }
1323a if (raised) @throw AUTORELEASE(raised);

# Posting waits for a block that is observing on a queue, and calls it directly if that is the current queue. Base does
# not wait, and leaks the operation with the block in it.
#: Source/NSNotificationCenter.m
671c if (_queue && _queue != [NSOperationQueue currentQueue])
676a [op waitUntilFinished]; RELEASE(op);
