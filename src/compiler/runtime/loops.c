/* The step budget, and which loop a program is caught in. */

#define FUEL (1 << 14)
/* Shorter runs are never searched for a state that repeats. */
#define FIRST_WATCH (1 << 18)
/* A program stopped this deep is caught in a recursion, whatever loops it has. */
#define DEEP 2000

/* Loops are numbered by where they end, so of two in one call, the outer or the later has the higher site. */
INLINE bool is_outside(struct loop one, struct loop other)
{
    return !other.head || one.depth < other.depth || (one.depth == other.depth && one.head > other.head);
}

RARELY void refuel(void)
{
    uint32_t spent = FUEL - state.fuel;
    state.fuel = FUEL;
    state.steps += spent;
    /* The loop to blame is the outermost that has turned in the last quarter or so of the run. */
    if (state.steps > state.window_end) {
        state.window_end = state.steps + state.steps / 4;
        state.outermost_before = state.outermost;
        state.outermost = (struct loop){0};
    }
    if (state.steps > FIRST_WATCH && state.steps > state.watch.next_at) {
        state.watch.next_at = 2 * state.steps;
        state.watch.bytes_left = state.steps;
        state.watch.loop = (struct loop){0};
    }
    host_spend(spent);
}

static uint64_t hash_of(uint64_t hash, const char *from, const char *to)
{
    state.watch.bytes_left -= to - from;
    for (uint64_t word; from < to; from += sizeof word) {
        word = 0;
        if (likely(to - from >= 8))
            memcpy(&word, from, 8);
        else
            memcpy(&word, from, to - from);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 29;
    }
    return hash;
}

/* Unoptimised code keeps every variable in memory, so this covers all that decides what happens next. */
static uint64_t hash_of_program(const char *stack_pointer)
{
    uint64_t hash = hash_of(1, stack_pointer, (char *)&state);
    hash = hash_of(hash, (char *)(&state + 1), __data_end);
    for (uintptr_t at = state.heap_start; at < state.heap_top; at += ((struct object *)at)->capacity) {
        struct object *object = (void *)at;
        state.watch.bytes_left -= 8;
        if (object->start && !object->is_dead)
            hash = hash_of(hash + at, object->start, object->start + object->size + GUARD);
    }
    return hash;
}

RARELY void watch(struct loop loop, const char *stack_pointer)
{
    if (is_outside(loop, state.watch.loop)) {
        state.watch.loop = loop;
        state.watch.hash = hash_of_program(stack_pointer);
    } else if (loop.head == state.watch.loop.head && loop.depth == state.watch.loop.depth &&
               hash_of_program(stack_pointer) == state.watch.hash) {
        state.outermost = state.outermost_before = loop;
        host_stop("endless");
    }
}

/* At the head of each loop that the student wrote. */
void __xiti_turn(site head)
{
    struct loop loop = {head, state.depth};
    state.stepping.has_turned = true;
    if (!likely(!is_outside(loop, state.outermost)))
        state.outermost = loop;
    if (!likely(state.watch.bytes_left <= 0))
        watch(loop, (char *)__builtin_stack_address());
    spend(3);
}

/* In a library's loop, and for a call to a library. */
void __xiti_spend(uint32_t steps) { spend(steps); }

/* The host calls this when it has stopped the program, or the program has trapped. */
EXPORT("locate") void locate(bool has_trapped)
{
    site call = state.depth > DEEP ? recursive_call() : 0;
    struct loop loop = state.outermost, before = state.outermost_before;
    if (before.head && is_outside(before, loop))
        loop = before;
    if (call)
        report("recursion", call, NULL, state.depth, 0, 0);
    else if (has_trapped)
        report("aborted", __xiti_at, NULL, 0, 0, 0);
    else if (loop.head)
        report("loop", loop.head, NULL, state.reads_at_end, 0, 0);
}
