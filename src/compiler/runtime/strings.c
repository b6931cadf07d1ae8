/* Library functions that walk or write the program's memory. */

/* The length of a string that a library is about to read, of which it wants at most `most` bytes. */
static uint32_t text_length(const char *text, uint32_t most)
{
    if (most == 0)
        return 0;
    struct object *object = checked(text, text, 1, false, __xiti_at);
    uint32_t room = object && holds(object, text, 0) ? object->start + object->size - text : UINT32_MAX;
    uint32_t length = strnlen(text, most), inside = least(length, room);
    spend(5 + length / 8);
    const char *fill = object && object->set_bits ? memchr(text, FILL, inside) : NULL;
    bool has_gap = fill && is_unset(object, fill, 1);
    if (length >= room && room < most && !(has_gap && fill == text))
        fault("unterminated", __xiti_at, object, 0, 0, 0);
    else if (has_gap)
        fault("unset-text", __xiti_at, object, fill - object->start, 0, 0);
    return length;
}

void __xiti_text(const char *text, uint32_t most) { text_length(text, most); }

void __xiti_bytes(const char *bytes, uint32_t size)
{
    spend(size / 16);
    if (size > 0)
        checked(bytes, bytes, size, false, __xiti_at);
}

/* After `cin` has read a word or a line into an array. */
void __xiti_filled(const char *text)
{
    struct object *object = owner(text);
    if (object && holds(object, text, 1) && (uint8_t)*text != FILL)
        checked(text, text, strlen(text) + 1, true, __xiti_at);
}

static void put_text(char *to, const char *from, uint32_t length)
{
    checked(to, to, length + 1, true, __xiti_at);
    put(to, from, length);
    put(to + length, "", 1);
}

char *__xiti_strcpy(char *to, const char *from)
{
    put_text(to, from, text_length(from, UINT32_MAX));
    return to;
}

char *__xiti_strncat(char *to, const char *from, size_t most)
{
    put_text(to + text_length(to, UINT32_MAX), from, text_length(from, most));
    return to;
}

char *__xiti_strcat(char *to, const char *from) { return __xiti_strncat(to, from, UINT32_MAX); }

char *__xiti_strncpy(char *to, const char *from, size_t size)
{
    uint32_t length = text_length(from, size);
    if (size > 0)
        checked(to, to, size, true, __xiti_at);
    put(to, from, length);
    __xiti_fill(to, to + length, 0, size - length, __xiti_at);
    return to;
}

char *__xiti_strtok(char *text, const char *separators)
{
    uint32_t length = text ? text_length(text, UINT32_MAX) : 0;
    text_length(separators, UINT32_MAX);
    const char *word = text ? text + strspn(text, separators) : NULL;
    if (word && word[strcspn(word, separators)])
        checked(text, text, length, true, __xiti_at);
    return strtok(text, separators);
}

typedef int (*comparison)(const void *, const void *);

static void merge_sort(char **items, char **spare, size_t count, comparison compare)
{
    if (count < 2)
        return;
    size_t half = count / 2, left = 0, right = half, merged = 0;
    merge_sort(items, spare, half, compare);
    merge_sort(items + half, spare, count - half, compare);
    while (left < half) {
        __xiti_returned = 0;
        bool takes_right = right < count && compare(items[left], items[right]) > 0;
        __xiti_use(__xiti_returned, __xiti_at);
        spare[merged++] = items[takes_right ? right++ : left++];
    }
    spend(3 * count);
    memcpy(items, spare, merged * sizeof *items);
}

/* Stable, as glibc's is in practice. Items are compared where they lie, so their unset parts are seen. */
void __xiti_qsort(char *base, size_t count, size_t size, comparison compare)
{
    if (count == 0 || size == 0)
        return;
    struct object *array = checked(base, base, least((uint64_t)count * size, UINT32_MAX), true, __xiti_at);
    count = harmless(array, base, count * size) / size;
    char **items = malloc(2 * count * sizeof *items), *sorted = __xiti_new(count * size);
    for (size_t at = 0; at < count; at++)
        items[at] = base + at * size;
    merge_sort(items, items + count, count, compare);
    for (size_t at = 0; at < count; at++)
        copy_bytes(owner(sorted), sorted + at * size, array, items[at], size);
    copy_bytes(array, base, owner(sorted), sorted, count * size);
    free(items);
    free(sorted);
}
