/* What the parts of the runtime share. */
#define _GNU_SOURCE
#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HOST(name) __attribute__((import_module("xiti"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))
#define INLINE static inline __attribute__((always_inline))
#define RARELY static __attribute__((noinline, cold))
#define likely(condition) __builtin_expect(!!(condition), 1)
#define least(a, b) ((a) < (b) ? (a) : (b))

/* See static/js/check/sandbox.js. */
HOST("stack") uint32_t host_stack_size(void);
HOST("memory") uint32_t host_memory_size(void);
HOST("spend") void host_spend(uint32_t steps);
HOST("has_printed") bool host_has_printed(void);
HOST("read") void host_read(int32_t consumed);
HOST("report") void host_report(const char *finding);
HOST("stop") _Noreturn void host_stop(const char *end);
/* For steps.c. The counts are of bytes that have reached the host. */
HOST("orders") void host_orders(void *orders);
HOST("pause") bool host_pause(void);
HOST("printed") uint32_t host_printed(void);
HOST("errors") uint32_t host_errors(void);

/* A place in the source, as numbered by instrument/sites.rs. 0 is none. */
typedef uint32_t site;
/* Where an unset value was first read: a site, and above it an index into `unset_offsets`.
   0 is a set value. */
typedef uint32_t taint;
#define SITE_BITS 24
#define NEVER_SET UINT32_MAX

#define FILL 0xFE
/* Bytes after each object that belong to no other. instrument/globals.rs leaves twice as many. */
#define GUARD 16
#define CHUNK_BITS 16
#define MOST_CHUNKS (1 << 14)

enum storage { LOCAL, HEAP, GLOBAL, CONSTANT, INTERNAL };

struct object {
    char *start;
    uint32_t size;
    /* A bit for each byte that has been written. NULL where all count as set. */
    uint8_t *set_bits;
    /* Of its frame's locals, the tasks, the quarantine or a list of free slots. */
    struct object *next;
    site made_at, ended_at;
    uint32_t capacity;
    uint8_t storage;
    bool is_dead;
    /* A library may have written it unseen. */
    bool is_lent;
    /* It was copied from a temporary that held the fill, which the picture of memory shows as unset. */
    bool has_fill;
};

/* One call of a checked function, which provides the room. */
struct frame {
    struct frame *caller;
    site called_at;
    struct object *locals;
    uint32_t stack_before;
};

struct loop {
    site head;
    uint32_t depth;
};

#define LOG_LENGTH 4096
#define OUTER_FRAMES 4
#define LONGEST_REPLY 256
#define MOST_WATCHED 64

/* See steps.c. */
struct stepping {
    /* inspect/process.rs says what these mean. All are 0 in a run that is not stepped through. */
    struct orders { uint32_t from, stride, printed; const char *watched; uint32_t size; } orders;
    uint32_t count, steps_to_fault, logged;
    bool has_returned, has_turned, is_written, is_over;
    char watched[MOST_WATCHED];
    struct frame *outer[OUTER_FRAMES];
    uintptr_t reply[LONGEST_REPLY];
    /* With room for the end. */
    struct footprint { uint32_t line_and_flags, depth; } log[LOG_LENGTH + 1];
};

/* All that the runtime changes for its own ends. The rest of memory is the program's state. */
static struct {
    int32_t fuel;
    uint64_t steps;
    bool has_fault;

    struct frame *frame;
    struct object *task;
    uint32_t depth, stack_used, stack_size;

    struct loop outermost, outermost_before;
    uint64_t window_end;
    struct { struct loop loop; uint64_t hash, next_at; int64_t bytes_left; } watch;
    uint32_t reads_at_end;

    int32_t unset_offsets[128];
    uint32_t unset_count, refused_size;

    /* In the order of their addresses, and those found lately by a hash of the address. */
    struct object *globals, *found_globals[256];
    uint32_t global_count;
    uintptr_t heap_start, heap_top;
    struct object *free_small[CHUNK_BITS], *free_large, *oldest_dead, *newest_dead;
    uint32_t dead_bytes, dead_count;
    /* The logarithm of a chunk's slot size, or the large object that covers it. */
    uintptr_t chunks[MOST_CHUNKS];

    struct stepping stepping;
} state;

/* The latest call, and the index of the latest `container[index]`. */
site __xiti_at;
int32_t __xiti_subscript;
/* Of the value that a function has just returned. */
taint __xiti_returned;
/* The pass defines these. */
extern const int32_t __xiti_long_size, __xiti_catches;

/* The linker defines these. The stack lies below the data. */
extern char __global_base[], __data_end[], __heap_base[];

RARELY void refuel(void);
static void note_fault(void);

INLINE void note_write(const char *address, uint32_t size)
{
    const struct orders *orders = &state.stepping.orders;
    if (!likely(address >= orders->watched + orders->size) && address + size > orders->watched)
        state.stepping.is_written = true;
}

INLINE void spend(uint32_t steps)
{
    if (!likely((state.fuel -= steps) >= 0))
        refuel();
}
