#: Source/NSFileManager.m
# Skipping descendants after a plain file, or twice, skips the rest of the folder. An enumerator has no level.
2868a - (NSUInteger)level { return _currentFilePath ? [[_currentFilePath pathComponents] count] + 1 - [[[_topPath stringByAppendingPathComponent:@"."] pathComponents] count] : 0; }\
- (void)skipDescendants { [self skipDescendents]; }\
- (NSURL *)russet_currentURL { return [NSURL fileURLWithPath:_currentFilePath]; }
2871s/\(GSI.*/(_currentFilePath \&\& GSIArrayCount(_stack) > [self level])/
2874,2877d
# An enumerator's URLs are taken from the working directory, and not from the folder.
3060s/\[NSURL.*\]/[self russet_currentURL]/
# The error handler is not told that the folder itself cannot be read.
2799a if (handler) handler([NSURL fileURLWithPath:path], [NSError _last]);
# A file of 2 GB or more is cut short.
1205,1206s/int/ssize_t/
1273c for (written = 0; written < len;) { ssize_t step = write(fd, (const char *)[contents bytes] + written, len - written); if (step <= 0) break; written += step; }
# An attribute that a dictionary lacks reads as NSNotFound, and not 0.
3127,3222s/return NSNotFound/return 0/
3194s/;/ \& 07777;/
587s/= (.*);/= [attributes objectForKey:NSFilePosixPermissions] ? \1 : NSNotFound;/
