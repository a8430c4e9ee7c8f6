# base/NSURLComponents.m has this class.
#: Source/NSURL.m
2314,$d

# A decoded query item has no storage, and does not retain its strings.
#: Source/NSURL.m
2275,2288c BOOL keyed = [acoder allowsKeyedCoding]; \
id name = keyed ? [acoder decodeObjectForKey: @"NS.name"] : [acoder decodeObject]; \
return [self initWithName: name value: keyed ? [acoder decodeObjectForKey: @"NS.value"] : [acoder decodeObject]];

# A folder's contents are listed by URLs that stand alone, whether or not the folder's ends in a slash.
#: Source/NSFileManager.m
874s/\[NSURL.*/[NSURL fileURLWithPath: [tempPath isAbsolutePath] ? tempPath : [path stringByAppendingPathComponent: tempPath]];/
