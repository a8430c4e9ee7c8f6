# Four calendars have names that ICU does not know, and so are Gregorian. Archives may have those names.
#: Source/externs.m
487,497s/@""/@"iso8601"/
494s/-amete-mihret//
504s/tabular"/tbla"/
505s/umm-al-qura/umalqura/
#: Source/NSCalendar.m
35a #import "Foundation/NSArray.h"
35a #import "Foundation/NSValue.h"
306a identifier = [@{@"": @"iso8601", @"ethiopic-amete-mihret": @"ethiopic", @"islamic-tabular": @"islamic-tbla", @"islamic-umm-al-qura": @"islamic-umalqura"} objectForKey: identifier] ?: identifier ?: NSGregorianCalendar;

# A calendar of no known kind is made all the same. Its kind ends up in its locale, which then cannot change the rules
# for weeks. Of a time that comes twice, the second is taken. (ICU 72 calls its ISO 8601 calendar Gregorian.)
#: Source/NSCalendar.m
112c char name[ULOC_FULLNAME_CAPACITY]; cLocaleId = name; snprintf(name, sizeof name, "%s", [my->localeID UTF8String] ?: "");
113i uloc_setKeywordValue("calendar", [my->identifier UTF8String], name, sizeof name, &(UErrorCode){U_ZERO_ERROR});
153a ucal_setAttribute(my->cal, UCAL_REPEATED_WALL_TIME, UCAL_WALLTIME_FIRST);
156,157d
167,168d
185,204c return [locale localeIdentifier];
315a if (![identifier isEqual: NSISO8601Calendar] && strcmp(ucal_getType(my->cal, &(UErrorCode){U_ZERO_ERROR}) ?: "", [identifier UTF8String])) DESTROY(self);
767i if (my->firstWeekday == NSNotFound) return ucal_getAttribute(my->cal, UCAL_FIRST_DAY_OF_WEEK);
780i if (my->minimumDaysInFirstWeek == NSNotFound) return ucal_getAttribute(my->cal, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK);
1005s/\[self/if (!(self = &/
1005s/;/)) return nil;/

# ICU's calendar is closed twice when the defaults change, and while other threads use it when a limit is asked for.
#: Source/NSCalendar.m
225,251c [self setLocale: [NSLocale currentLocale]]; [self setTimeZone: [NSTimeZone defaultTimeZone]];
843d

# A copy is the same object, though both classes can be changed. Archives lose the rules for weeks.
#: Source/NSCalendar.m
888s/return/& [obj isKindOfClass: [NSCalendar class]] \&\&/
908a - (NSUInteger)hash { return [my->identifier hash]; }
998a if ([encoder allowsKeyedCoding]) [encoder encodeObject: @[@(my->firstWeekday), @(my->minimumDaysInFirstWeek)] forKey: @"weeks"];
1007a NSArray *weeks = [decoder allowsKeyedCoding] ? [decoder decodeObjectForKey: @"weeks"] : nil;
1007a if (weeks) { my->firstWeekday = [[weeks firstObject] integerValue]; my->minimumDaysInFirstWeek = [[weeks lastObject] integerValue]; [self _resetCalendar]; }
1016s/\(NSS.*/(NO)/
1025a if (my->firstWeekday != NSNotFound) [result setFirstWeekday: my->firstWeekday];
1025a if (my->minimumDaysInFirstWeek != NSNotFound) [result setMinimumDaysInFirstWeek: my->minimumDaysInFirstWeek];
1381s/\(NSS.*/(NO)/

# The week of the year is a component of its own.
#: Source/NSCalendar.m
1046s/week/week, weekOfYear/
1085s/my->week/& = my->weekOfYear/
1166s/week/weekOfYear/
1259s/week/weekOfYear/
1316s/my->week/&OfYear/
1363s/week/weekOfYear/
