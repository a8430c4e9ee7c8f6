#: Source/NSBundle.m
# A tool's main bundle is a folder that need not exist. On a Mac it is the folder of the executable.
648a if (![manager() fileExistsAtPath:maybePath]) maybePath = [GSPrivateExecutablePath() stringByDeletingLastPathComponent];
# Resources may also lie in Contents/Resources, or at the top of a flat bundle.
246a static NSString *resource_folder(NSString *root) { for (NSString *name in @[ @"Resources", @"Contents/Resources" ]) { NSString *path = [root stringByAppendingPathComponent:name]; if ([manager() fileExistsAtPath:path]) return path; } return root; }
859s/= .*/= resource_folder(rootPath);/
860s/= (.*);/= primary == rootPath ? nil : \1;/
3099s/\[_path .*/resource_folder(_path);/
# A bundle has no development language, and does not count it among its localizations.
2786s/nil/[self objectForInfoDictionaryKey:@"CFBundleDevelopmentRegion"]/
2804a NSString *own = [self developmentLocalization]; if (own && ![array containsObject:own]) [array addObject:own];
# An auxiliary executable that does not exist has a path.
3069s/return (.*);/NSString *path = \1; return [manager() fileExistsAtPath:path] ? path : nil;/
3075s/return/if (![self pathForAuxiliaryExecutable:executableName]) return nil; return/
