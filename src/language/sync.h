// The locks behind @synchronized.
#pragma once

// For the child of a fork, in which the threads that held them and waited for them are gone.
void sync_forget_all(void);
