# A formatter forgets some settings whenever another changes, and has no place for others (base/formatters.h).
#: Source/NSDateFormatter.m
33s/$/; NSMutableDictionary *_settings/
46a #include "formatters.h"
99a - (void *)_icuFormatter { return _formatter; }
99a - (NSMutableDictionary *)_settings { return _settings; }
108a _settings = [NSMutableDictionary new];
138a [o->_tz retain]; o->_settings = [_settings mutableCopy];
161a [_settings release];
927,962c void *old = _formatter; _formatter = [self _openWithPattern: _dateFormat]; udat_close(old);
#: Source/NSNumberFormatter.m
45s/$/; NSMutableDictionary *_settings/
62a #include "formatters.h"
444a - (void *)_icuFormatter { return _formatter; }
444a - (NSMutableDictionary *)_settings { return _settings; }
529a o->_settings = [_settings mutableCopy];
567a [_settings release];
729a _settings = [NSMutableDictionary new];
2148,2150c _formatter = [self _openWithPattern: _positiveFormat && _negativeFormat ? [NSString stringWithFormat: @"%@;%@", _positiveFormat, _negativeFormat] : _positiveFormat];

# The methods of NSFormatter take a date's pattern for one of strftime's, which only the oldest behaviour should.
#: Source/NSDateFormatter.m
185a if (_behavior != NSDateFormatterBehavior10_0) {
185a NSError *why; BOOL read = [self getObjectValue: anObject forString: string range: NULL error: &why];
185a if (!read && error) *error = [why localizedDescription];
185a return read; }
257a if (_behavior != NSDateFormatterBehavior10_0) return [self stringFromDate: anObject];

# A style replaces a pattern, and is the pattern if there is no other. Nil means the default locale or time zone.
# A decoded formatter has neither.
#: Source/NSDateFormatter.m
152c extern NSString *remedy_date_pattern(void *); return _dateFormat ?: remedy_date_pattern(_formatter);
394,405s/= style;/& DESTROY(_dateFormat);/
447a if (!locale) locale = [NSLocale currentLocale];
462a if (!tz) tz = [NSTimeZone defaultTimeZone];
218c self = [self init];
220a [self _resetUDateFormat];

# Reading an attribute fixes it for every later style, as does -init for the fraction's digits. A flag that was turned
# off comes back on.
#: Source/NSNumberFormatter.m
300,303c if (_attributes[key] < 0) return MAX(0, unum_getAttribute(_formatter, key));
314,318c return [self attributeForKey: key] > 0;
385s/2 : 1/1 : 0/
761d

# Patterns are ignored. Decimals and large unsigned numbers lose digits, and strings are read only in part.
#: Source/NSNumberFormatter.m
1020s/$/ [self _resetUNumberFormat];/
1026s/$/ [self _resetUNumberFormat];/
1056a extern NSString *remedy_format_number(NSNumberFormatter *, id); return remedy_format_number(self, anObject);
920s/_positiveFormat/& ?: remedy_number_pattern(_formatter, NO)/
915s/_negativeFormat/& ?: remedy_number_pattern(_formatter, YES)/
62a extern NSString *remedy_number_pattern(void *, BOOL);
654s/&range/NULL/

#: include/Foundation/NSNumberFormatter.h
50s/$/, NSNumberFormatterOrdinalStyle, NSNumberFormatterCurrencyISOCodeStyle = 8,/
50a NSNumberFormatterCurrencyPluralStyle, NSNumberFormatterCurrencyAccountingStyle

# ISO 8601 follows the user's locale and time zone, frees a zone that it never retained, and cannot be decoded.
# base/NSDateFormatter+Settings.m has its patterns.
#: Source/NSISO8601DateFormatter.m
28a #import "Foundation/NSLocale.h"
34,98c extern NSString *remedy_iso8601_pattern(NSISO8601DateFormatOptions); return remedy_iso8601_pattern(_formatOptions);
105,106d
180,181d
141a [_formatter setLocale: [NSLocale localeWithLocaleIdentifier: @"en_US_POSIX@calendar=iso8601"]];
142,143c [self setTimeZone: nil]; [self setFormatOptions: NSISO8601DateFormatWithInternetDateTime];
150s/super/self/
163a [self setTimeZone: _timeZone]; [self setFormatOptions: _formatOptions];
168a [_formatter setDateFormat: [self _buildFormatWithOptions]];
173c tz = tz ?: [NSTimeZone timeZoneForSecondsFromGMT: 0]; ASSIGN(_timeZone, tz); [_formatter setTimeZone: tz];
103d
178d
200a - (NSString *)stringForObjectValue: (id)value { return [_formatter stringForObjectValue: value]; }
200a - (BOOL)getObjectValue: (id *)value forString: (NSString *)text errorDescription: (NSString **)why
200a { return [_formatter getObjectValue: value forString: text errorDescription: why]; }
200a - (id)copyWithZone: (NSZone *)zone { NSISO8601DateFormatter *copy = [[self class] new];
200a [copy setTimeZone: _timeZone]; [copy setFormatOptions: _formatOptions]; return copy; }

# The oldest behaviour trims padding by anchored replacements, which it expects to repeat. Here they match once.
#: Source/NSNumberFormatter.m
1297,1300c while ([intPad hasPrefix: @"#"]) [intPad deleteCharactersInRange: NSMakeRange(0, 1)];
1348,1351c while ([ms hasSuffix: @"#"]) [ms deleteCharactersInRange: NSMakeRange([ms length] - 1, 1)];
1361,1364c while ([ms hasSuffix: @"0"]) [ms deleteCharactersInRange: NSMakeRange([ms length] - 1, 1)];
