#pragma once

#include <stdarg.h>
#include <stdio.h>

// Writes the text of a message of os_log. `error` is the errno that %m stands for.
void log_format(FILE *out, const char *format, va_list *arguments, int error);
