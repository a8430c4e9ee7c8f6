# Ranges and geometry are written as on a Mac, {2, 4}, and a value names its type. Both forms are still read.
#: Source/NSGeometry.m
269,295s/GSMacOSXCompatibleGeometry\(\) == YES/YES/

#: Source/NSRange.m
65s/NSRangeFromString/base_&/
91c stringWithFormat: @"{%" PRIuPTR ", %" PRIuPTR "}",

#: Source/GSConcreteValueTemplate.m
261,269s/return NSStringFrom([A-Za-z]+)\(data\)/return [@"NS\1: " stringByAppendingString: NSStringFrom\1(data)]/

# NSObject answers -descriptionWithLocale: in Base alone, so a mock that stands for any object would be sent that.
#: Source/GSFormat.m
1867a else if (({ extern BOOL remedy_is_described_proxy(id); remedy_is_described_proxy(obj); })) dsc = [obj description];
