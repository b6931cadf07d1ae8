/* Reads and writes. `root` is the pointer that an address was worked out from, so an index is caught however
 * far it leads. A byte is unset if it still holds the fill and was never seen to be written. */

/* Addresses that a real machine never maps, and how far past an object a real program may get by luck. */
#define NULL_PAGE 4096
#define LUCKY_DISTANCE 4096

/* Takes the accesses that would land in another object. */
static _Alignas(16) char elsewhere[2 * LUCKY_DISTANCE + 16];
static bool is_elsewhere_filled;

static void mark(struct object *object, uint32_t offset, uint32_t size, bool is_set)
{
    if (!object || !object->set_bits || offset >= object->size)
        return;
    uint32_t end = offset + least(size, object->size - offset);
    while (offset < end) {
        uint8_t *bits = object->set_bits + offset / 8;
        uint32_t count = least(8 - offset % 8, end - offset), mask = ((1u << count) - 1) << offset % 8;
        if (count == 8) {
            count = (end - offset) & -8;
            memset(bits, is_set ? 0xFF : 0, count / 8);
        } else {
            *bits = is_set ? *bits | mask : *bits & ~mask;
        }
        offset += count;
    }
}

static bool is_unset(const struct object *object, const char *address, uint32_t size)
{
    /* A library may well store the fill in a `char`, but hardly in a whole `int`. */
    if (!object || !object->set_bits || (object->is_lent && size < 4))
        return false;
    for (uint32_t offset = address - object->start; size--; offset++)
        if (offset >= object->size || (uint8_t)object->start[offset] != FILL ||
            object->set_bits[offset / 8] >> offset % 8 & 1)
            return false;
    return true;
}

INLINE bool holds(const struct object *object, const char *address, uint32_t size)
{
    uint32_t offset = address - object->start;
    return offset <= object->size && size <= object->size - offset;
}

/* The object that an access is meant for. Stops where the address is no use at all. */
static struct object *meant(const char *root, const char *address, uint32_t size, site at)
{
    struct object *object = owner(root), *hit = owner(address);
    /* As with `a - 1`, for an array that is indexed from 1. */
    if (!(object && holds(object, root, 0)) && hit && (!object || holds(hit, address, size)))
        return hit;
    if (object)
        return object;
    if ((uintptr_t)root < NULL_PAGE && ((uintptr_t)root == 0 || root != address))
        crash("null", at, NULL, state.refused_size, 0);
    char *lowest = __builtin_frame_address(0);
    if (address < lowest || address >= __data_end || size > (uint32_t)(__data_end - address))
        crash("wild", at, NULL, 0, 0);
    return NULL;
}

/* Reports what is wrong with an access, if anything, and returns the object concerned. */
RARELY struct object *examine(const char *root, const char *address, uint32_t size, bool writes, site at)
{
    struct object *object = meant(root, address, size, at);
    if (!object)
        return NULL;
    if (object->is_dead)
        fault("freed", at, object, address - root, 0, 0);
    else if (writes && object->storage == CONSTANT)
        crash("constant", at, object, address - root, 0);
    else if (!holds(object, address, size))
        fault(writes ? "written-outside" : "read-outside", at, object, address - root,
              address - object->start, size);
    int64_t offset = address - object->start;
    if (offset < -LUCKY_DISTANCE || offset + size > (int64_t)object->size + LUCKY_DISTANCE)
        host_stop("faulted");
    return object;
}

/* How many of these bytes can be touched without harm to another object. */
static uint32_t harmless(const struct object *object, const char *address, uint32_t size)
{
    if (!object)
        return size;
    uint32_t offset = address - object->start, room = object->size + GUARD;
    return offset < room ? least(size, room - offset) : 0;
}

RARELY char *redirect(const char *root, char *address, uint32_t size, bool writes, site at)
{
    struct object *object = examine(root, address, size, writes, at);
    if (writes && object)
        mark(object, address - object->start, size, true);
    if (harmless(object, address, size) == size || size > LUCKY_DISTANCE)
        return address;
    /* What lies beside a global is mostly zero. */
    if (!is_elsewhere_filled && object->storage <= HEAP)
        memset(elsewhere, FILL, sizeof elsewhere);
    is_elsewhere_filled = true;
    return elsewhere + (uintptr_t)address % LUCKY_DISTANCE;
}

INLINE bool is_plain(const struct object *object, const char *address, uint32_t size)
{
    return likely(object && !object->is_dead && holds(object, address, size));
}

/* A read whose value is used. Each of these returns the address to go on with. */
char *__xiti_read(const char *root, char *address, uint32_t size, site at)
{
    struct object *object = owner(root);
    if (!is_plain(object, address, size))
        return redirect(root, address, size, false, at);
    if (!likely((uint8_t)*address != FILL) && is_unset(object, address, size))
        fault("unset", at, NULL, address - root, 0, 0);
    return address;
}

taint __xiti_peeked;

/* A read whose value is only copied, which is no fault until the copy is used. */
char *__xiti_peek(const char *root, char *address, uint32_t size, site at)
{
    struct object *object = owner(root);
    __xiti_peeked = 0;
    if (!is_plain(object, address, size))
        return redirect(root, address, size, false, at);
    if (!likely((uint8_t)*address != FILL) && is_unset(object, address, size)) {
        uint32_t slot = 1 + state.unset_count++ % 127;
        state.unset_offsets[slot] = address - root;
        __xiti_peeked = slot << SITE_BITS | at;
    }
    return address;
}

char *__xiti_write(const char *root, char *address, uint32_t size, site at, taint value)
{
    struct object *object = owner(root);
    if (!is_plain(object, address, size) || object->storage == CONSTANT)
        return redirect(root, address, size, true, at);
    uint32_t offset = address - object->start;
    if (object->set_bits && likely(!value && offset % 8 + size <= 8))
        object->set_bits[offset / 8] |= ((1u << size) - 1) << offset % 8;
    else if (object->set_bits)
        mark(object, offset, size, !value);
    return address;
}

/* A pointer on its way to a library. `size` is that of a C++ reference's object, and otherwise 0. */
char *__xiti_lend(const char *root, char *address, uint32_t size, site at)
{
    struct object *object = owner(root);
    if (object)
        object->is_lent = true;
    bool is_fine = size ? is_plain(object, address, size)
                        : !object || object->is_dead || !holds(object, root, 0) || holds(object, address, 0);
    return is_fine ? address : redirect(root, address, size, false, at);
}

/* An index into an array whose length is declared. It may be a row or a member of a larger object. */
void __xiti_index(const char *root, const char *array, int32_t index, uint32_t length, site at)
{
    if (!likely((uint32_t)index < length))
        fault("index", at, NULL, array - root, index, length);
}

/* A variable's flag as the taint of the value just read from it. */
taint __xiti_carry(taint flag, site at) { return flag == NEVER_SET ? at : flag; }

void __xiti_use(taint flag, site at)
{
    if (likely(!flag))
        return;
    taint origin = __xiti_carry(flag, at);
    fault("unset", origin & ((1 << SITE_BITS) - 1), NULL, state.unset_offsets[origin >> SITE_BITS], 0, 0);
}

/* What was unset stays so. */
static void copy_bytes(struct object *target, char *to, struct object *source, const char *from,
                       uint32_t size)
{
    size = harmless(target, to, size);
    spend(size / 16);
    bool is_all_set = !source || !source->set_bits || !memchr(from, FILL, size);
    if (target && target->set_bits && !is_all_set) {
        for (uint32_t count = 0; count < size; count++) {
            uint32_t at = to < from ? count : size - 1 - count, offset = from + at - source->start;
            bool is_set = offset >= source->size || source->set_bits[offset / 8] >> offset % 8 & 1;
            mark(target, to + at - target->start, 1, is_set || (uint8_t)from[at] != FILL);
        }
        target->is_lent |= source->is_lent;
    } else if (target) {
        mark(target, to - target->start, size, true);
    }
    memmove(to, from, size);
    note_write(to, size);
}

static struct object *checked(const char *root, const char *address, uint32_t size, bool writes, site at)
{
    struct object *object = owner(root);
    bool is_fine = is_plain(object, address, size) && !(writes && object->storage == CONSTANT);
    return is_fine ? object : examine(root, address, size, writes, at);
}

void __xiti_copy(const char *target_root, char *to, const char *source_root, const char *from, uint32_t size,
                 site target_at, site source_at)
{
    if (size == 0)
        return;
    struct object *source = checked(source_root, from, size, false, source_at);
    struct object *target = checked(target_root, to, size, true, target_at);
    size = harmless(source, from, size);
    if (state.stepping.orders.stride && target && (!source || source->has_fill))
        target->has_fill |= memchr(from, FILL, size) != NULL;
    copy_bytes(target, to, source, from, size);
}

/* A struct that was passed by value. */
void __xiti_receive(char *to, const char *from, uint32_t size)
{
    __xiti_copy(to, to, from, from, size, __xiti_at, __xiti_at);
}

void __xiti_fill(const char *root, char *to, uint8_t byte, uint32_t size, site at)
{
    if (size == 0)
        return;
    struct object *object = checked(root, to, size, true, at);
    size = harmless(object, to, size);
    spend(size / 64);
    if (object)
        mark(object, to - object->start, size, true);
    memset(to, byte, size);
    note_write(to, size);
}

/* A write by one of the runtime's library functions. */
static void put(void *to, const void *from, uint32_t size)
{
    if (size > 0)
        copy_bytes(checked(to, to, size, true, __xiti_at), to, NULL, from, size);
}
