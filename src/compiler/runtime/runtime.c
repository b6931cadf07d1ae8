/* Linked into every checked program. src/compiler/instrument inserts the calls to it.
 * It is one translation unit, so that a check costs the program a single call. */
#include "runtime.h"

#include "report.c"

#include "heap.c"

#include "access.c"
#include "arithmetic.c"
#include "calls.c"
#include "loops.c"
#include "strings.c"
#include "system.c"

#include "print.c"
#include "scan.c"
#include "steps.c"
