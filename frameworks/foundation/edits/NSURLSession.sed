#: Source/NSURLSession.m
# The session releases a delegate queue that it never retained.
300c _delegateQueue = RETAIN(queue);

# Its timer's handlers reach the session without owning it, so its end must come on their queue.
278,282d
979,995c __block NSURLSession *dying = self;\
dispatch_async(_workQueue, ^{ [dying russet_end]; });\
GSNOSUPERDEALLOC; }\
- (void) russet_end {\
curl_multi_cleanup(_multiHandle);\
dispatch_source_cancel(_timer);\
if (_isTimerSuspended) dispatch_resume(_timer);\
dispatch_release(_timer); dispatch_release(_workQueue);\
id owned[] = {_delegateQueue, _delegate, _configuration, _tasks, _certificateBlob, _certificatePath, _sessionDescription};\
for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) RELEASE(owned[i]);\
[super dealloc];

# A socket that curl no longer wants to read or write is still watched, and its handler spins.
508a dispatch_source_t *unwanted = what == CURL_POLL_IN ? &sources->writeSocket : what == CURL_POLL_OUT ? &sources->readSocket : NULL;\
if (unwanted && *unwanted) { dispatch_source_cancel(*unwanted); dispatch_release(*unwanted); *unwanted = NULL; }

# A session with no tasks left must become invalid, just once, and then let go of its delegate, which often owns it.
682,692c [self russet_invalidateIfIdle];
729c [self russet_invalidate];
743c [self russet_invalidate];
717i - (void) russet_invalidate { if (!_invalidated) { _invalidated = YES; [self russet_invalidateIfIdle]; } }\
- (void) russet_invalidateIfIdle {\
if (!_invalidated || [_tasks count] > 0) return;\
[_delegateQueue addOperationWithBlock: ^{\
if ([_delegate respondsToSelector: @selector(URLSession:didBecomeInvalidWithError:)])\
[_delegate URLSession: self didBecomeInvalidWithError: nil];\
DESTROY(_delegate); }]; }

#: Source/NSURLSessionTask.m
# A task must keep its session, which a program need not, and release its delegate.
934c _session = RETAIN(session);
1625a RELEASE(_session); RELEASE(_delegate);

# curl takes the time limit as a long.
1046s/\[configuration/(long)&/

# A task that is cancelled before it is resumed must still complete.
1467a if (_state == NSURLSessionTaskStateSuspended && _suspendCount == 0) { _shouldStopTransfer = YES; [self resume]; }
