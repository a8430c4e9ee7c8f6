# A scan that fails leaves the scanner past the characters that it skipped.
#: Source/NSScanner.m
1176s/return NO;/{ _scanLocation = saveScanLocation; & }/
1232s/return NO;/_scanLocation = saveScanLocation; &/
1237s/return NO;/{ _scanLocation = saveScanLocation; & }/
1289s/return NO;/_scanLocation = saveScanLocation; &/

# The old location is checked in place of the new one.
#: Source/NSScanner.m
1335s/_scanLocation/anIndex/

# A locale is an NSLocale, or a dictionary of defaults.
#: include/Foundation/NSScanner.h
88,89s/NSDictionary\*/id/
