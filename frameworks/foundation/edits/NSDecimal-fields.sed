# Code for a Mac reads a decimal's fields by other names, and knows NaN as the negative number with no digits.
#: include/Foundation/NSDecimal.h
110c union { signed char exponent, _exponent; };
111c union { BOOL isNegative, _isNegative; };
117c union { unsigned char length, _length; };
#: Source/NSDecimalNumber.m
628a if (!data.validNumber || !data.length) return (NSDecimal){.isNegative = !data.validNumber, .validNumber = data.validNumber};
