/* Linked into every checked program: a step budget, fault reports, and stand-ins for what WASI lacks. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HOST(name) __attribute__((import_module("xiti"), import_name(name)))
#define WEAK __attribute__((weak))

/* More steps to run. The host ends the program once its budget is spent. */
HOST("refuel") int32_t host_refuel(void);
/* Counts as a read, so that "Press any key" is taken for a prompt. */
HOST("pause") void host_pause(void);
HOST("fault") void host_fault(const char *kind, const char *file, uint32_t line, uint32_t column);

/* Spent in every basic block. As a WebAssembly global, inlined by the linker, it costs a quarter as much. */
static int32_t __attribute__((address_space(1))) fuel;

__attribute__((always_inline)) void __sanitizer_cov_trace_pc(void)
{
    if (__builtin_expect(--fuel < 0, 0))
        fuel = host_refuel();
}

/* So that the host knows what had been printed at each read. */
__attribute__((constructor(101))) static void unbuffer(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
}

/* Every record that UBSan passes begins with a place. */
struct place {
    const char *file;
    uint32_t line, column;
};

/* Reports a place once; the program goes on, as it would without the sanitizer. */
static void note(const char *kind, struct place *at)
{
    if (at->column != UINT32_MAX)
        host_fault(kind, at->file, at->line, at->column);
    at->column = UINT32_MAX;
}

static _Noreturn void stop(const char *kind, struct place *at)
{
    at->column = at->column == UINT32_MAX ? 0 : at->column;
    note(kind, at);
    __builtin_trap();
}

#define NOTE_1(name, kind) \
    void __ubsan_handle_##name(struct place *at) { note(kind, at); }
#define NOTE_2(name, kind) \
    void __ubsan_handle_##name(struct place *at, uintptr_t a) { note(kind, at); }
#define NOTE_3(name, kind) \
    void __ubsan_handle_##name(struct place *at, uintptr_t a, uintptr_t b) { note(kind, at); }

NOTE_3(add_overflow, "overflow")
NOTE_3(sub_overflow, "overflow")
NOTE_3(mul_overflow, "overflow")
NOTE_2(negate_overflow, "overflow")
NOTE_2(float_cast_overflow, "overflow")
NOTE_3(shift_out_of_bounds, "shift")
NOTE_2(out_of_bounds, "index")
NOTE_3(pointer_overflow, "pointer")
NOTE_2(vla_bound_not_positive, "length")
NOTE_2(load_invalid_value, "other")
NOTE_1(invalid_builtin, "other")
NOTE_1(nonnull_arg, "pointer")

void __ubsan_handle_builtin_unreachable(struct place *at)
{
    stop("other", at);
}

/* Address 0 can be written in WebAssembly, but not on the student's machine. */
void __ubsan_handle_type_mismatch_v1(struct place *at, uintptr_t pointer)
{
    if (pointer == 0)
        stop("null", at);
    note("pointer", at);
}

struct division {
    struct place at;
    const struct { uint16_t kind, width_and_sign; } *type;
};

/* Operands wider than a pointer arrive by address. The one other bad division is INT_MIN / -1. */
void __ubsan_handle_divrem_overflow(struct division *data, uintptr_t dividend, uintptr_t divisor)
{
    int wide = 1 << (data->type->width_and_sign >> 1) > 32;
    int by_zero = wide ? *(const int64_t *)divisor == 0 : divisor == 0;
    stop(by_zero ? "division" : "overflow", &data->at);
}

/* Programs call these to keep a window open or to clear it, so they take no input. */
WEAK int getch(void) { return host_pause(), '\n'; }
WEAK int _getch(void) { return host_pause(), '\n'; }
WEAK int getche(void) { return host_pause(), '\n'; }
WEAK int kbhit(void) { return 1; }
WEAK void clrscr(void) {}
WEAK int system(const char *command) { return host_pause(), 0; }
WEAK void Sleep(unsigned milliseconds) {}
WEAK unsigned sleep(unsigned seconds) { return 0; }
WEAK int usleep(unsigned microseconds) { return 0; }
WEAK int SetConsoleOutputCP(unsigned page) { return 1; }

WEAK char *gets(char *line)
{
    if (!fgets(line, 1 << 20, stdin))
        return NULL;
    line[strcspn(line, "\n")] = '\0';
    return line;
}
