// Has AddressSanitizer report a message to a freed object as the use after free that it is.
#pragma once

// Does nothing in a program without that sanitizer.
void asan_start_up(void);
