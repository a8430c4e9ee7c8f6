# %p of a null pointer is 0x0 on a Mac. Base prints "(null)".
#: Source/GSFormat.m
1674,1675c string = (unichar *)"0x0"; is_long = 0; prec = -1; goto LABEL (print_string);
