// Before anything is compiled, the user hears of all that cannot be: files that need Swift, a UI framework or something
// absent, and settings that cannot be guessed. One message gives the options that get past them all.
#import "Plan.h"

// Fails if there are any. It runs the plan's trials to find out.
void needs_check(Graph *graph, Plan *plan);
