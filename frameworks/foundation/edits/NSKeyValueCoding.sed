# Base's observing and its cache of getters rest on libobjc2. base/kvo.h and base/kvc.h describe what takes their place.
#: Source/NSKVOSupport.m Source/NSKVOSwizzling.m Source/NSKeyValueCoding+Caching.m
d

# Out go the collections that stand for a key (base/kvc_ordered.m, base/kvc_sets.m), and the methods that
# base/NSObject+KeyValueCoding.m replaces. A null in a dictionary of values stands for nil.
#: Source/NSKeyValueCoding.m
38,45d
76,236d
282,285d
304,307d
350,383d
468c { id value = [aDictionary objectForKey: key]; [self setValue: value == [NSNull null] ? nil : value forKey: key]; }
473,508d
532,546d

# These know only some types, and store into ivars without regard to ARC. base/kvc_values.m has ours.
#: Source/Additions/GSObjCRuntime.m
1006s/^/base_/
1462s/^/base_/
