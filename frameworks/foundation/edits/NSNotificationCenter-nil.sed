# Posting no name raises, where a Mac does nothing. Observing with no block fails only when something is posted.
#: Source/NSNotificationCenter.m
1364a if (!name) return;
929a if (!block) [NSException raise:NSInvalidArgumentException format:@"an observer's block is nil"];
