# Base's conversions of four-character codes are empty. A code's text is its characters in single quotes.
#: Source/NSHFSFileTypes.m
26i #import "Foundation/NSString.h"
28c char text[] = {39, hfsFileTypeCode >> 24, hfsFileTypeCode >> 16, hfsFileTypeCode >> 8, hfsFileTypeCode, 39};\
return AUTORELEASE([[NSString alloc] initWithBytes: text length: 6 encoding: NSISOLatin1StringEncoding]);
33c NSUInteger code = 0;\
if ([fileTypeString length] != 6 || ![fileTypeString hasPrefix: @"'"] || ![fileTypeString hasSuffix: @"'"]) return 0;\
for (int i = 1; i <= 4; i++) code = code << 8 | ([fileTypeString characterAtIndex: i] & 0xff);\
return code;
