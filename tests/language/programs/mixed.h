#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// Each handler and cleanup notes a letter as it runs.
void note(char step);

void throw_cxx(void);
void through_cxx(void (*next)(void));
void through_objc(void (*next)(void));

#ifdef __cplusplus
}
#endif
