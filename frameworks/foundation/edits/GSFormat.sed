# %qd and %Ld lose the upper half of a number, %hhd its sign, and %D, %U and %O are unknown.
#: Source/GSFormat.m
615a spec->info.is_long = 1;
654a if (spec->info.spec == 'D' || spec->info.spec == 'U' || spec->info.spec == 'O') spec->info.spec += 'a' - 'A';
1203s/= /= (signed char)/

# %lld and %Lf share a flag, so %llf would take a long double.
#: Source/GSFormat.m
609a spec->info.is_long_double = 0; break;

# The digits of a very wide number are written before the start of their buffer.
#: Source/GSFormat.m
1144,1159d

# Floating-point numbers, and the integers of a format that has a locale: see base/format_numbers.h.
#: Source/GSFormat.m
776,795c #include "format_numbers.h"
1183i if (locale && !is_char && !is_short) { union printf_arg *number = &args_value[specs[nspecs_done].data_arg]; \
format_number(s, &specs[nspecs_done].info, locale, "l", is_long ? number->pa_long_int : (long)number->pa_int); break; }
1229i if (locale && !is_char && !is_short) { union printf_arg *number = &args_value[specs[nspecs_done].data_arg]; \
format_number(s, &specs[nspecs_done].info, locale, "l", is_long ? number->pa_u_long_int : number->pa_u_int); break; }
1421,1536d
1539,1653c { union printf_arg *number = &args_value[specs[nspecs_done].data_arg]; \
const struct printf_info *info = &specs[nspecs_done].info; \
if (info->is_long_double) format_number(s, info, locale, "L", number->pa_long_double); \
else format_number(s, info, locale, "", number->pa_double); }

#: Source/GSFormat.m
1i #define _GNU_SOURCE 1
