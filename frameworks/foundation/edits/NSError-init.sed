# On a Mac, [NSError new] is an error with no domain, which tests use when any error will do. Base returns nil.
#: Source/NSError.m
/^- \(id\) init$/,/^}/s/return .*/return [super init];/
