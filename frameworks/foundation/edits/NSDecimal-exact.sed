# Decimals are written with exponents, overrun their digits when read, and pass through inexact doubles.
# base/NSDecimalNumber+Exact.m has our conversions.
#: Source/NSDecimal.m
1i #define NSDecimalString base_NSDecimalString
1i #define NSDecimalFromString base_NSDecimalFromString
1i #define NSDecimalDouble base_NSDecimalDouble

# NaN comes before every number, not after. It is also what a negative zero or an exponent out of range stands for.
#: Source/NSDecimal.m
176s/right/left/
992c result->validNumber = (mantissa || !negative) && exponent == result->exponent;
173a if (!leftOperand->validNumber && !rightOperand->validNumber) return NSOrderedSame;
#: Source/NSDecimalNumber.m
727c if (!data.validNumber && !isnan([decimalNumber doubleValue]))

# Rounding away from zero loses a number far below the last place, and a banker takes 2.51 for a tie.
#: Source/NSDecimal.m
281a if (result->length && mode == (result->isNegative ? NSRoundDown : NSRoundUp))
281a { result->length = result->cMantissa[0] = 1; result->exponent = -scale; return; }
308i BOOL past_half = result->length > l + 1;
336s/up = /up = past_half || /

# A power stops half way once a digit is lost, and overflows in a last square that it does not need. Division stops
# short of 38 digits, even those before the point. The largest number is not the largest.
#: Source/NSDecimal.m
759c extern NSCalculationError remedy_divide_digits(NSDecimal *, const NSDecimal *, const NSDecimal *);
760i error = remedy_divide_digits(result, &n1, &n2);
809,816s/NSCalculationNoError !=/NSCalculationLossOfPrecision </
943,952s/^ *NSDecimalFromComponents.*/& result->length = NSDecimalMaxDigit; memset(result->cMantissa, 9, NSDecimalMaxDigit);/
815i if (e == 1) break;

# Arithmetic ignores its behaviour's scale, and a plain string is read by the user's locale.
#: Source/NSDecimalNumber.m
60s/38/NSDecimalNoScale/
448s/GSPrivateDefaultLocale\(\)/nil/
764,932s/^ *return .*WithDecimal: result.*/if (behavior) NSDecimalRound(\&result, \&result, [behavior scale], [behavior roundingMode]); &/

# Each error has an exception of its own, and gives NaN if it is not raised.
#: Source/NSDecimalNumber.m
112s/NumberExc/NumberUnderflowExc/
119s/NumberExc/NumberOverflowExc/
126s/NumberExc/NumberExactnessExc/
133s/NumberExc/NumberDivideByZeroExc/
115,122s/m..imumDecimalNumber/notANumber/

# A double keeps only six digits, and the most negative integers overflow when they are negated.
#: Source/NSDecimalNumber.m
40a #include "numbers.h"
383,384c s = [@(real_text(v, true).digits) retain];
405,406c s = [@(real_text(v, false).digits) retain];
490,492c return [self initWithBytes: &value objCType: "f"];
467,573s/: -value/: -(unsigned long long)value/
324s/.*/return [self initWithUnsignedLongLong: v];/
650,708s/NSDecimalDouble\(&data\)/decimal_whole_part(\&data)/
1000,1005c return decimal_from_number(self);
