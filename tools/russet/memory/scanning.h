// Running a program under the scanner, for `russet leaks` and `russet heap --why`.
#pragma once

#include "build/inspection.h"
#include "survey.h"

#define SCANNING_VARIABLE "RUSSET_LEAK_RECORDS"

// Takes --format out of the arguments, and says whether it is svg.
bool scanning_take_format(struct words *arguments);

// Runs the program, fills in the survey, and returns the wait status. If the survey is not finished, it has said why.
int scanning_run(struct inspection *inspection, struct survey *survey);
