# A date describes itself in the local time zone, and not in UTC.
#: Source/NSDate.m
1616a [d setTimeZone: [NSTimeZone timeZoneForSecondsFromGMT: 0]];

# Comparing a date with nil raises, which on a Mac it does not.
#: Source/NSDate.m
/^- *\(NSComparisonResult\) *compare:/,/^\{/s/^\{/& if (!otherDate) return NSOrderedSame;/
/^- *\(NSDate *\*\) *(earlier|later)Date:/,/^\{/s/^\{/& if (!otherDate) return self;/
/^- *\(NSTimeInterval\) *timeIntervalSinceDate:/,/^\{/s/^\{/& if (!otherDate) return NAN;/

# Two numbers that are both NaN are not equal, so neither is an array of one to its copy.
#: Source/NSNumber.m
306c return aNumber && [self compare: aNumber] == NSOrderedSame;

# A zone with a fixed offset keeps whichever name it was first asked for by. Neither GMT+5:30 nor an abbreviation
# is taken as a name, the list of abbreviations cannot be set,
# and there are no generic names (base/NSLocale+Properties.m).
#: Source/NSTimeZone.m
517i char sign, more; unsigned hours, minutes = 0; int count = [name hasPrefix: @"GMT"] || [name hasPrefix: @"UTC"] ? sscanf([name UTF8String] + 3, "%c%2u:%2u%c", &sign, &hours, &minutes, &more) : 0;
517i if ((count == 2 ? length <= 6 : count == 3) && minutes < 60 && (sign == '+' || sign == '-'))
517i return (id)[[NSTimeZone timeZoneForSecondsFromGMT: (sign == '+' ? 60 : -60) * (int)(hours * 60 + minutes)] retain];
517c NSString *full = length <= 5 ? [[NSTimeZone abbreviationDictionary] objectForKey: name] : nil; return [full length] > 5 ? (id)[self initWithName: full data: nil] : nil;
714a aName = anOffset ? nil : @"GMT";
2022a if (!name && [abbreviation hasPrefix: @"GMT"]) name = abbreviation;
2032a + (void)setAbbreviationDictionary: (NSDictionary *)names { GS_MUTEX_LOCK(zone_mutex);
2032a [abbreviationDictionary autorelease]; abbreviationDictionary = [names copy]; GS_MUTEX_UNLOCK(zone_mutex); }
2375s/localizedName/_seasonalName/
#: include/Foundation/NSTimeZone.h
s/NSTimeZoneNameStyleShortDaylightSaving$/&, NSTimeZoneNameStyleGeneric, NSTimeZoneNameStyleShortGeneric/

# The keys of a locale have other values than on a Mac.
#: Source/externs.m
452s/@"NS/@"kCFLocale/
455,474s/@"NS(Locale[A-Za-z]*)"/@"kCF\1Key"/
471,474s/KeyKey/Key/
469s/@".*"/@"currency"/

# Threads share a locale, and it fills its table of values without a lock. The system locale is not the root locale.
#: Source/NSLocale.m
552s/en_US_POSIX//
768i - (id)objectForKey: (id)key { [classLock lock]; @try { id value = [self _objectForKey: key];
768i return [key isEqual: NSLocaleCalendar] ? [[value copy] autorelease] : value; } @finally { [classLock unlock]; } }
768s/objectForKey/_&/
772s/key == ([A-Za-z]*)/[key isEqual: \1]/g

# The names of countries, scripts, variants and keywords are looked up as if each code were a whole locale. An
# identifier with only a currency gets a stray semicolon.
#: Source/NSLocale.m
610s/currency/collation/
670s/\[value UTF8String\]/[[@"und_" stringByAppendingString: value] UTF8String]/
676s/Country\(\[value UTF8String\]/Script([[@"und_" stringByAppendingString: value] UTF8String]/
682s/\[value UTF8String\]/[[@"und__" stringByAppendingString: value] UTF8String]/
704s/\[value UTF8String\]/[[NSString stringWithFormat: @"und@%s=%@", keyword, [value isKindOfClass: [NSCalendar class]] ? [value calendarIdentifier] : value] UTF8String]/

# An error's code loses its upper half in a keyed archive, and its user info can be changed from outside.
#: Source/NSError.m
159s/encodeInt/&eger/
180s/int/NSInteger/
184s/decodeInt/&eger/
212s/ASSIGN/&COPY/
258s/_userInfo/& ?: [NSDictionary dictionary]/
