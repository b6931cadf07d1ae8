/* Objects: where each lies, and the memory for those on the heap and for local arrays.
 *
 * A slot holds an object's header, its bytes, a guard and its set-bits. Slots of one size share a chunk, so
 * an address leads to its header at once. A dead object waits in quarantine before its slot is used again. */

#define CHUNK (1u << CHUNK_BITS)
#define HEADER 32
#define SMALLEST_SLOT 64
#define QUARANTINE_BYTES (1 << 20)
#define QUARANTINE_LEAST 4
/* Filling more would take longer than the program does. */
#define LARGEST_FILLED (64 << 20)
/* Below this, `realloc` always moves a block, so that a stale pointer is seen. */
#define LARGEST_MOVED 1024

_Static_assert(sizeof(struct object) <= HEADER, "a header fits");

/* One line of a table from instrument/globals.rs. */
struct global {
    char *start;
    uint32_t size;
    site made_at;
    uint32_t is_constant;
};
extern const struct global *const __xiti_globals[];

INLINE struct object **found_at(uintptr_t address)
{
    return &state.found_globals[address * 0x9E3779B1u >> 24];
}

static struct object *global_owner(uintptr_t address)
{
    struct object *low = state.globals, *end = low + state.global_count, *high = end;
    if (low == high || address < (uintptr_t)low->start)
        return NULL;
    while (high - low > 1) {
        struct object *middle = low + (high - low) / 2;
        *((uintptr_t)middle->start <= address ? &low : &high) = middle;
    }
    uint32_t offset = address - (uintptr_t)low->start;
    if (offset >= low->size + 2 * GUARD)
        return NULL;
    bool is_nearer_next =
        offset >= low->size + GUARD && high < end && (uintptr_t)high->start - address <= GUARD;
    return *found_at(address) = is_nearer_next ? high : low;
}

/* The object at this address or just beside it. NULL for memory that only libraries know. */
INLINE struct object *owner(const void *pointer)
{
    uintptr_t address = (uintptr_t)pointer;
    if (address - state.heap_start < state.heap_top - state.heap_start) {
        uintptr_t entry = state.chunks[address >> CHUNK_BITS];
        struct object *object = (void *)(entry < CHUNK_BITS ? address >> entry << entry : entry);
        return object->start ? object : NULL;
    }
    struct object *found = *found_at(address);
    return found && address - (uintptr_t)found->start < found->size ? found : global_owner(address);
}

static void recycle(struct object *object)
{
    uint32_t capacity = object->capacity;
    struct object **list = capacity < CHUNK ? &state.free_small[__builtin_ctz(capacity)] : &state.free_large;
    object->next = *list;
    *list = object;
}

static void empty_quarantine_to(uint32_t bytes, uint32_t count)
{
    while (state.dead_bytes > bytes && state.dead_count > count) {
        struct object *oldest = state.oldest_dead;
        state.oldest_dead = oldest->next;
        state.dead_bytes -= oldest->capacity;
        state.dead_count--;
        recycle(oldest);
    }
}

static void release(struct object *object, site at)
{
    object->is_dead = true;
    object->ended_at = at;
    *(state.dead_count++ ? &state.newest_dead->next : &state.oldest_dead) = object;
    state.newest_dead = object;
    state.dead_bytes += object->capacity;
    empty_quarantine_to(QUARANTINE_BYTES, QUARANTINE_LEAST);
}

/* Adds free slots of this capacity, unless the program has all the memory it may. */
RARELY bool grow(uint32_t capacity)
{
    if (!state.heap_top)
        state.heap_start = state.heap_top = ((uintptr_t)__heap_base + CHUNK - 1) & -CHUNK;
    uintptr_t start = state.heap_top, bytes = capacity < CHUNK ? CHUNK : capacity;
    if (bytes > host_memory_size() - start)
        return false;
    int32_t missing = (int32_t)((start + bytes) / CHUNK) - (int32_t)__builtin_wasm_memory_size(0);
    if (missing > 0 && __builtin_wasm_memory_grow(0, missing) == SIZE_MAX)
        host_stop("no-memory");
    state.heap_top += bytes;
    for (uintptr_t at = start; at < state.heap_top; at += CHUNK)
        state.chunks[at >> CHUNK_BITS] = capacity < CHUNK ? (uintptr_t)__builtin_ctz(capacity) : start;
    for (uintptr_t at = state.heap_top; at > start; at -= capacity) {
        struct object *slot = (void *)(at - capacity);
        slot->start = NULL;
        slot->capacity = capacity;
        recycle(slot);
    }
    return true;
}

static struct object *take_slot(uint32_t capacity)
{
    struct object **link = capacity < CHUNK ? &state.free_small[__builtin_ctz(capacity)] : &state.free_large;
    while (*link && (*link)->capacity != capacity)
        link = &(*link)->next;
    struct object *slot = *link;
    if (slot)
        *link = slot->next;
    return slot;
}

/* The set-bits take the last eighth of a slot. */
INLINE uint32_t room_in(uint32_t capacity) { return capacity - capacity / 8 - HEADER - GUARD; }

static uint32_t capacity_for(uint32_t size)
{
    uint32_t capacity = SMALLEST_SLOT;
    while (capacity <= CHUNK && room_in(capacity) < size)
        capacity *= 2;
    if (size > LARGEST_FILLED)
        return (size + HEADER + GUARD + CHUNK - 1) & -CHUNK;
    /* Few sizes, so that a freed slot soon fits another block. */
    while (room_in(capacity) < size)
        capacity += (capacity / 4 + CHUNK - 1) & -CHUNK;
    return capacity;
}

/* NULL only for a size that could never be had. `is_tracked` says whether unset bytes are noticed. */
static struct object *allocate(uint64_t size, enum storage storage, bool is_tracked, site at)
{
    if (size > LARGEST_FILLED && size >= host_memory_size()) {
        state.refused_size = least(size, UINT32_MAX);
        return NULL;
    }
    uint32_t capacity = capacity_for(size);
    struct object *object = take_slot(capacity);
    if (!likely(object)) {
        if (!grow(capacity))
            empty_quarantine_to(0, 0);
        if (!(object = take_slot(capacity)))
            host_stop("too-much-memory");
    }
    *object = (struct object){(char *)object + HEADER, size, .made_at = at, .capacity = capacity,
                              .storage = storage};
    spend(10 + size / 512);
    if (size <= LARGEST_FILLED) {
        memset(object->start, FILL, size + GUARD);
        if (is_tracked)
            object->set_bits = memset((char *)object + capacity - capacity / 8, 0, size / 8 + 1);
    }
    return object;
}

static void *new_block(uint64_t size, bool is_tracked)
{
    struct object *object = allocate(size, HEAP, is_tracked, __xiti_at);
    return object ? object->start : NULL;
}

/* The block that `free` or `realloc` was given. */
static struct object *block_at(void *pointer)
{
    struct object *object = owner(pointer);
    if (!object || object->storage != HEAP || object->start != pointer)
        crash("not-a-block", __xiti_at, object, 0, 0);
    if (object->is_dead)
        crash("freed-twice", __xiti_at, object, 0, 0);
    return object;
}

static void copy_bytes(struct object *target, char *to, struct object *source, const char *from,
                       uint32_t size);
static void mark(struct object *object, uint32_t offset, uint32_t size, bool is_set);

static void *resize_block(void *pointer, size_t size, bool is_tracked)
{
    if (!pointer)
        return new_block(size, is_tracked);
    struct object *old = block_at(pointer);
    if (old->size > LARGEST_MOVED && size >= old->size && size <= room_in(old->capacity)) {
        memset(old->start + old->size, FILL, size - old->size + GUARD);
        mark(old, old->size, size - old->size, false);
        old->size = size;
        return pointer;
    }
    char *moved = new_block(size, is_tracked);
    if (moved) {
        copy_bytes(owner(moved), moved, old, pointer, least(size, old->size));
        release(old, __xiti_at);
    }
    return moved;
}

/* The program's own blocks. */
void *__xiti_malloc(size_t size) { return new_block(size, true); }
void *__xiti_realloc(void *pointer, size_t size) { return resize_block(pointer, size, true); }

void *__xiti_new(size_t size)
{
    void *block = new_block(size, true);
    if (!block)
        host_stop("too-much-memory");
    return block;
}

/* These take the place of the C library's. What libraries write goes unseen, so their blocks count as set. */
void *malloc(size_t size) { return new_block(size, false); }
void *realloc(void *pointer, size_t size) { return resize_block(pointer, size, false); }
void *aligned_alloc(size_t alignment, size_t size) { return malloc(size); }
int posix_memalign(void **block, size_t alignment, size_t size) { return !(*block = malloc(size)); }
size_t malloc_usable_size(void *pointer) { return pointer ? block_at(pointer)->size : 0; }

void *calloc(size_t count, size_t size)
{
    void *block = new_block((uint64_t)count * size, false);
    note_write(block, block ? count * size : 0);
    return block ? memset(block, 0, count * size) : NULL;
}

void free(void *pointer)
{
    if (pointer)
        release(block_at(pointer), __xiti_at);
}

void *__libc_malloc(size_t size) __attribute__((alias("malloc")));
void *__libc_calloc(size_t count, size_t size) __attribute__((alias("calloc")));
void __libc_free(void *pointer) __attribute__((alias("free")));

static int by_address(const void *one, const void *other)
{
    return ((const struct object *)one)->start - ((const struct object *)other)->start;
}

static void register_globals(void)
{
    uint32_t count = 0;
    for (const struct global *const *table = __xiti_globals; *table; table++)
        for (const struct global *global = *table; global->start; global++)
            count++;
    struct object *next = state.globals = (void *)allocate(count * sizeof *next, INTERNAL, false, 0)->start;
    for (const struct global *const *table = __xiti_globals; *table; table++)
        for (const struct global *global = *table; global->start; global++)
            *next++ = (struct object){global->start, global->size, .made_at = global->made_at,
                                      .storage = global->is_constant ? CONSTANT : GLOBAL};
    qsort(state.globals, count, sizeof *next, by_address);
    state.global_count = count;
}
