/* A run that is stepped through: it counts its steps, and pauses for the host to look at it.
 * See instrument/stepping.rs for the calls, and inspect/ for what reads these structures. */

/* Keeps the count within 32 bits. */
#define MOST_STEPS 2000000000

/* The frame of a function that was built for stepping. */
struct stepped_frame {
    struct frame frame;
    uint32_t stop, line;
    /* Where it builds the struct that it returns, if it returns one. */
    void *result;
    struct { void *address; taint *flag; } variables[];
};

/* What the latest call returned, and its taint. */
_Alignas(16) char __xiti_result[16];
taint __xiti_result_taint;

static uint32_t bytes_printed(void) { return host_printed() + __fpending(stdout); }

void __xiti_begin_steps(uint32_t stop, uint32_t variable_count, void *result)
{
    struct stepped_frame *frame = (void *)state.frame;
    frame->stop = stop;
    frame->line = 0;
    frame->result = result;
    for (uint32_t at = 0; at < variable_count; at++)
        frame->variables[at].address = frame->variables[at].flag = NULL;
    if (state.depth <= OUTER_FRAMES)
        state.stepping.outer[state.depth - 1] = state.frame;
}

/* Whether what the orders wait for has come about since this was last asked. */
static bool has_happened(void)
{
    struct stepping *stepping = &state.stepping;
    struct orders *orders = &stepping->orders;
    if (orders->printed)
        return bytes_printed() >= orders->printed;
    if ((uintptr_t)orders->watched + orders->size > __builtin_wasm_memory_size(0) * CHUNK)
        return false;
    /* A library's writes are seen only by what they change. */
    bool is_written = stepping->is_written || memcmp(stepping->watched, orders->watched, orders->size);
    memcpy(stepping->watched, orders->watched, orders->size);
    stepping->is_written = false;
    return is_written;
}

INLINE void log_step(uint32_t line, bool is_resumed)
{
    struct stepping *stepping = &state.stepping;
    bool is_event = (stepping->orders.printed || stepping->orders.size) && has_happened();
    uint32_t line_and_flags = line << 2 | is_event << 1 | is_resumed;
    stepping->log[stepping->logged++] = (struct footprint){line_and_flags, state.depth};
}

RARELY void pause_for_host(void)
{
    if (!host_pause())
        host_stop("seen");
    state.stepping.logged = 0;
}

INLINE void take_step(uint32_t line, bool is_resumed)
{
    struct stepping *stepping = &state.stepping;
    stepping->has_returned = stepping->has_turned = false;
    if (stepping->count++ >= stepping->orders.from) {
        log_step(line, is_resumed);
        if (stepping->logged == stepping->orders.stride)
            pause_for_host();
    }
    if (!likely(stepping->count < MOST_STEPS))
        host_stop("too-slow");
}

/* As in gdb, a line is a step when it is come to from another, or from a call. */
void __xiti_step(uint32_t stop, uint32_t line)
{
    struct stepped_frame *frame = (void *)state.frame;
    bool is_resumed = frame->line == line;
    frame->stop = stop;
    frame->line = line;
    if (!is_resumed || state.stepping.has_returned)
        take_step(line, is_resumed);
}

/* In a function that is not stepped through, such as a `main` that Xiti supplies. */
void __xiti_pass(uint32_t stop) { ((struct stepped_frame *)state.frame)->stop = stop; }

/* A loop on one line is one step, so a fault in it gets a step of its own. */
static void note_fault(void)
{
    struct stepping *stepping = &state.stepping;
    if (!stepping->orders.stride || stepping->steps_to_fault)
        return;
    struct stepped_frame *frame = (void *)state.frame;
    if (frame && frame->line && stepping->has_turned && !stepping->is_over)
        take_step(frame->line, true);
    stepping->steps_to_fault = stepping->count;
}

void __xiti_wrote(const char *address, uint32_t size) { note_write(address, size); }

/* A struct in a temporary starts unset too. */
void __xiti_blank(char *address, uint32_t size)
{
    if (!owner(address))
        memset(address, FILL, size);
}

/* The host calls this once the program has stopped for good. The end is the last step. */
EXPORT("end_steps") void end_steps(void)
{
    struct stepping *stepping = &state.stepping;
    stepping->is_over = true;
    stepping->logged = least(stepping->logged, LOG_LENGTH);
    stepping->count++;
    log_step(0, false);
}

/* The order of the words is inspect/process.rs's. */
EXPORT("survey") uintptr_t *survey(void)
{
    struct stepping *stepping = &state.stepping;
    const uintptr_t words[] = {
        stepping->count, stepping->steps_to_fault, (uintptr_t)stepping->log, stepping->logged,
        state.depth, (uintptr_t)state.frame, (uintptr_t)stepping->outer,
        (uintptr_t)state.globals, state.global_count, (uintptr_t)__xiti_result, __xiti_result_taint,
        bytes_printed(), host_errors(), ftell(stdin),
    };
    _Static_assert(sizeof words <= sizeof stepping->reply, "a survey fits");
    return memcpy(stepping->reply, words, sizeof words);
}

EXPORT("object_at") struct object *object_at(const void *address) { return owner(address); }

/* Their count, then the first of the heap's live blocks. */
EXPORT("blocks") uintptr_t *blocks(void)
{
    uintptr_t *reply = state.stepping.reply, count = 0;
    for (uintptr_t at = state.heap_start; at < state.heap_top && count < LONGEST_REPLY - 1;) {
        struct object *object = (void *)at;
        if (object->start && object->storage == HEAP && !object->is_dead)
            reply[++count] = at;
        at += object->capacity;
    }
    return *reply = count, reply;
}
