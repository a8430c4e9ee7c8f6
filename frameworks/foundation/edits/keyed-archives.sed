# An exception from -encodeWithCoder: leaves the archiver holding a dictionary that it does not own. Secure coding is
# not checked, a C string is read from the wrong place, and an archive that cannot be written comes out empty.
#: Source/NSKeyedArchiver.m
33a #include "secure_coding.h"
340a if (_requiresSecureCoding) secure_coding_check_support([anObject classForKeyedArchiver] ?: [anObject class], NSInvalidArchiveOperationException);
343,345c @try { [anObject encodeWithCoder: self]; } @finally { _keyNum = savedKeyNum; _enc = savedEnc; }
725s/\(char\*\)/*(char **)/
840a if (!data) [NSException raise: NSInvalidArchiveOperationException format: @"%@", error];

# An archiver can own its data. base/NSCoder+Secure.m has the method that reports an error, and this one raises.
#: Source/NSKeyedArchiver.m
464,466c NSKeyedArchiver *archiver = [[self new] autorelease]; [archiver encodeObject: anObject forKey: @"root"]; return [archiver encodedData];
847,852c return [self initForWritingWithMutableData: [NSMutableData data]];
844a - (NSData *)encodedData { if (![_data length]) [self finishEncoding]; return [[_data copy] autorelease]; }

# The unarchiver trusts indexes, loses its place at an exception, and makes objects of any class when told not to.
#: Source/NSKeyedUnarchiver.m
50a #include "secure_coding.h"
158i - (id)_decodeObject: (unsigned)index { NSDictionary *keys = _keyMap; unsigned cursor = _cursor;
158i return secure_coding_decode(self, ^id { @try { [_objects objectAtIndex: index]; return [self _decodeTrusting: index]; }
158i @finally { _keyMap = keys; _cursor = cursor; } }); }
158s/_decodeObject/_decodeTrusting/
174i secure_coding_admit(self, [obj classForKeyedArchiver] ?: [obj class]);
223a secure_coding_admit(self, c);
274a secure_coding_admit(self, [obj classForKeyedArchiver]);
290a @interface NSKeyedUnarchiver () { struct decoding _decoding; } @end
292a - (struct decoding *)_decoding { return &_decoding; }
888s/_archive == nil/![_archive isKindOfClass: [NSDictionary class]]/
890i _archive = nil;
444a [_decoding.error release];
