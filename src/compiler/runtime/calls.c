/* Calls, their local objects, and the stack that they would take on a real machine. */

/* How many of the innermost calls are searched for one that repeats. */
#define LONGEST_CYCLE 200
/* A stack that fills in fewer calls has frames that are too large. */
#define FEW_CALLS 100

/* The innermost call that is under way more than once. */
static site recursive_call(void)
{
    struct frame *inner = state.frame;
    for (int tried = 0; inner && tried < LONGEST_CYCLE; tried++, inner = inner->caller) {
        struct frame *outer = inner->caller;
        for (int apart = 0; outer && apart < LONGEST_CYCLE; apart++, outer = outer->caller)
            if (outer->called_at == inner->called_at)
                return inner->called_at;
    }
    return 0;
}

RARELY _Noreturn void overflow_stack(uint64_t bytes, site at)
{
    site call = state.depth > FEW_CALLS ? recursive_call() : 0;
    report(call ? "recursion" : "large-frame", call ? call : at, NULL, state.depth, bytes, state.stack_size);
    host_stop("stack-full");
}

INLINE void use_stack(uint64_t bytes, site at)
{
    if (!likely(bytes <= state.stack_size - state.stack_used))
        overflow_stack(bytes, at);
    state.stack_used += bytes;
}

/* `bytes` is what the function's frame takes on a 64-bit machine, apart from its objects. */
void __xiti_enter(struct frame *frame, uint32_t bytes, site at)
{
    *frame = (struct frame){state.frame, __xiti_at, NULL, state.stack_used};
    state.frame = frame;
    state.depth++;
    use_stack(bytes, at);
    spend(3);
}

char *__xiti_local(int32_t count, uint32_t item_size, site at)
{
    if (count < 0)
        crash("length", at, NULL, count, 0);
    uint64_t size = (uint64_t)count * item_size;
    use_stack(size, at);
    struct object *object = allocate(size, LOCAL, true, at);
    object->next = state.frame->locals;
    return (state.frame->locals = object)->start;
}

/* Its declaration has been reached again. */
void __xiti_renew(char *local)
{
    struct object *object = (void *)(local - HEADER);
    spend(object->size / 512);
    memset(local, FILL, object->size);
    mark(object, 0, object->size, false);
    object->is_lent = false;
}

struct object *__xiti_begin_scope(void) { return state.frame->locals; }

void __xiti_end_scope(struct object *kept)
{
    for (struct object *local; (local = state.frame->locals) && local != kept;) {
        state.frame->locals = local->next;
        state.stack_used -= local->size;
        release(local, 0);
    }
}

void __xiti_leave(void)
{
    struct frame *frame = state.frame;
    if (frame->locals)
        __xiti_end_scope(NULL);
    if (state.depth-- == state.watch.loop.depth)
        state.watch.loop = (struct loop){0};
    state.stack_used = frame->stack_before;
    state.frame = frame->caller;
    state.stepping.has_returned = true;
    __xiti_at = frame->called_at;
}

void __xiti_callee(void *function)
{
    if (!function)
        crash("null", __xiti_at, NULL, 0, 0);
}

/* A browser allows a few thousand nested calls, so recursive functions are coroutines, run from this loop.
 * See instrument/recursion.rs. A coroutine's frame begins with the function that resumes it. */
struct object *__xiti_tasks(void) { return state.task; }

void __xiti_run_tasks(struct object *waiting)
{
    while (state.task != waiting)
        (*(void (**)(void *))state.task->start)(state.task->start);
}

char *__xiti_begin_task(uint32_t size)
{
    struct object *task = allocate(size, INTERNAL, false, 0);
    task->next = state.task;
    return (state.task = task)->start;
}

void __xiti_end_task(void)
{
    struct object *task = state.task;
    state.task = task->next;
    task->is_dead = true;
    recycle(task);
}
