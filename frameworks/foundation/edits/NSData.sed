# Empty data is found nowhere.
#: Source/NSData.m
1119,1124c return NSMakeRange(NSNotFound, 0);

# A copy must not share bytes that the original only borrows.
#: Source/NSData.m
3107s/RETAIN\(self\)/length ? [[dataMalloc allocWithZone: z] initWithBytes: bytes length: length] : &/

# Base64 ends its last line too if that is full, and then writes its padding over the line's end.
#: Source/NSData.m
202s/lineLength &&/& sIndex + 3 < length \&\&/

# Base64 that stops in the middle of a group is not valid.
#: Source/NSData.m
796i if (pos == 1 || (pos && !memchr([base64Data bytes], '=', length))) { NSZoneFree(zone, result); DESTROY(self); return nil; }
