# Bad input raises, and objects that a list cannot hold are written wrongly. base/NSPropertyListSerialization+Checks.m
# stands before these two methods.
#: Source/NSPropertyList.m
51a #include "numbers.h"
51a #include "plist.h"
2476s/dataWithPropertyList/_writeList/
2633s/propertyListWithData/_readData/

# XML loses digits, characters outside the first plane, backslashes, and the time zone of dates. It needs no prolog,
# and is indented with tabs. base/plist_xml.m reads it.
#: Source/NSPropertyList.m
89,451d
1655,1812c plist_append_xml_text(obj, output);
1856s/step > 3/& \&\& x != NSPropertyListXMLFormat_v1_0/
1936c XString(@(real_text([obj doubleValue], false).digits), dest);
2492c loc = [NSDictionary dictionary];
2498s/step/4/
2499c [dest appendBytes: "</plist>\\n" length: 9];
2580s/NSASCII/NSUTF8/
2679s/bytes\[index\+1\] == '\?'/memchr("?!p", bytes[index + 1], 3)/
2698,2710c result = plist_read_xml(data, anOption);

# Deep text and long collections overflow the stack.
#: Source/NSPropertyList.m
/^static id parsePlItem\(pldata\* pld\) NS_RET/{
i static id parse_item(pldata *);
i static id parsePlItem(pldata *pld) { static __thread int depth;
i if (depth > PLIST_DEPTH_LIMIT) { pld->err = PLIST_TOO_DEEP; return nil; }
i depth++; id item = parse_item(pld); depth--; return item; }
s/parsePlItem/parse_item/
}
1494a #define ROOM(name, n) id few_##name[n > 64 ? 1 : n], *name = n > 64 ? [[NSMutableData dataWithLength: n * sizeof(id)] mutableBytes] : few_##name
2070c ROOM(plists, count);
2132c ROOM(plists, numKeys);
2133c ROOM(keys, numKeys);

# The binary reader trusts lengths and depths, and reads a shared object again for each reference to it.
#: Source/NSPropertyList.m
467a NSMutableDictionary *_known;
2899a [_known release];
2943s/object_count \*/(uint64_t)&/
3050a if (count > _length) [NSException raise: NSRangeException format: @"A count is larger than the data"];
3076i if (NSCountHashTable(_stack) == PLIST_DEPTH_LIMIT) [NSException raise: NSRangeException format: PLIST_TOO_DEEP];
3090i - (id)objectAtIndex: (NSUInteger)index { id object = [_known objectForKey: @(index)]; if (object) return object;
3090i object = [self _read: index]; if (!object) [NSException raise: NSRangeException format: @"A string is damaged"];
3090i if (!_known && mutability == NSPropertyListImmutable) _known = [NSMutableDictionary new];
3090i [_known setObject: object forKey: @(index)]; return object; }
3090s/objectAtIndex/_read/
3206,3264s/length: (len.*)$/length: [self _fit: \1 at: counter]/
3062a - (size_t)_fit: (size_t)size at: (size_t)start { if (start + size > _length)
3062a [NSException raise: NSRangeException format: @"A string runs past the end of the data"]; return size; }

# The binary format has 16 bytes for integers above the signed range, and a code for null.
#: Source/NSPropertyList.m
3099a if (next == 0) return [NSNull null];
3118s/sizeof\(unsigned long long\)/sizeof buffer/
3129i if (len == 16 && !buffer[0]) return [NSNumber numberWithUnsignedLongLong: num];
3875a if (number == boolY || number == boolN) type = "c";
3936c if (*type == 'Q' && val > INT64_MAX) [dest appendBytes: (char[9]){0x14} length: 9]; else
3937c [dest appendBytes: "\\x13" length: 1];

# The binary writer merges objects that are equal but not the same, such as arrays of 1 and of YES. Comparing them, and
# taking each from the front of an array, makes its time quadratic.
#: Source/NSPropertyList.m
3426a static NSUInteger hash_item(const void *item, NSUInteger (*size)(const void *))
3426a { return [(id)item isKindOfClass: NSStringClass] ? [(id)item hash] : (uintptr_t)item * 0x9E3779B97F4A7C15 >> 32; }
3440,3448c return o1 == o2 || ([o1 isKindOfClass: NSStringClass] && [o1 isEqual: o2]);
3515a [k setHashFunction: hash_item];
3544c for (NSUInteger i = 0; i < [objectsToDoList count]; i++)
3546s/: 0/: i/
3551d

# A file is read as text, so never in the binary format, and is written in a format that only GNUstep reads.
#: Source/NSArray.m
55a #include "plist.h"
809a id list = plist_from_file_data(file ? [NSData dataWithContentsOfFile: file] : nil, [NSArray class], NULL); if (list) { [self release]; return [list retain]; }
866a id list = plist_from_file_data([aURL isFileURL] ? [NSData dataWithContentsOfURL: aURL] : nil, [NSArray class], NULL); if (list) return [self initWithArray: list];
1442a if (!GSPrivateDefaultsFlag(NSWriteOldStylePropertyLists)) return [plist_file_data(self, NULL) writeToFile: path atomically: useAuxiliaryFile];
1469a if (!GSPrivateDefaultsFlag(NSWriteOldStylePropertyLists)) return [plist_file_data(self, NULL) writeToURL: url atomically: useAuxiliaryFile];
#: Source/NSDictionary.m
46a #include "plist.h"
642a id list = plist_from_file_data(path ? [NSData dataWithContentsOfFile: path] : nil, [NSDictionary class], NULL); if (list) return [self initWithDictionary: list];
695a id list = plist_from_file_data([aURL isFileURL] ? [NSData dataWithContentsOfURL: aURL] : nil, [NSDictionary class], NULL); if (list) return [self initWithDictionary: list];
1118a if (!GSPrivateDefaultsFlag(NSWriteOldStylePropertyLists)) return [plist_file_data(self, NULL) writeToFile: path atomically: useAuxiliaryFile];
1144a if (!GSPrivateDefaultsFlag(NSWriteOldStylePropertyLists)) return [plist_file_data(self, NULL) writeToURL: url atomically: useAuxiliaryFile];

# A reference to an archive's object is confused with a dictionary, and wraps around after 65,535.
#: Source/NSPropertyList.m
1863a if (x == NSPropertyListXMLFormat_v1_0 && [obj isKindOfClass: [RussetArchiveReference class]]) obj = @{@"CF$UID": [obj objectForKey: @"CF$UID"]};
3268,3286c else if (next >= 0x80 && next <= 0x83) { uint32_t big = 0; unsigned size = next - 0x7F;
3287i [data getBytes: (char *)&big + 4 - size range: NSMakeRange(counter, size)];
3287i result = [RussetArchiveReference referenceTo: NSSwapBigIntToHost(big)]; }
4015c num = nil;
4094a if ([object isKindOfClass: [RussetArchiveReference class]]) { uint32_t index = [(RussetArchiveReference *)object index], big = NSSwapHostIntToBig(index);
4094a unsigned size = index > UINT16_MAX ? 4 : index > UINT8_MAX ? 2 : 1;
4094a [dest appendBytes: &(uint8_t){0x7F + size} length: 1]; [dest appendBytes: (char *)&big + 4 - size length: size]; } else
#: Source/NSKeyedArchiver.m
33a #include "plist.h"
118,123c return [RussetArchiveReference referenceTo: ref];
#: Source/NSKeyedUnarchiver.m
50a #include "plist.h"
654s/NSDictionary/RussetArchiveReference/
680s/NSDictionary/RussetArchiveReference/
