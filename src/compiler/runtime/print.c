/* `printf` as on a 64-bit Linux machine.
 *
 * A shape, from instrument/formats.rs, has a letter for the real type of each argument. So a format that
 * does not fit spoils only its own value, as it does where arguments travel in registers. */

#define MOST_ARGUMENTS 128
#define GARBAGE 0xFEFEFEFEFEFEFEFEu

struct argument {
    char shape;
    union { uint64_t whole; double real; long double precise; };
};

struct arguments {
    /* NULL for a `va_list` from the program, whose types only the format tells. */
    const char *shape;
    va_list *list;
    struct argument items[MOST_ARGUMENTS];
    /* Whole numbers and reals are taken each in their own order. */
    int count, next[2];
};

/* Small enough to be unrolled into a few comparisons. */
INLINE bool is_one_of(const char *letters, char letter)
{
    return letter && __builtin_memchr(letters, letter, strlen(letters));
}

static bool is_real(char shape) { return shape == 'd' || shape == 'q'; }

static struct argument fetch(va_list *list, char shape)
{
    switch (shape) {
    case 'd': return (struct argument){shape, .real = va_arg(*list, double)};
    case 'q': return (struct argument){shape, .precise = va_arg(*list, long double)};
    case 'l': return (struct argument){shape, .whole = va_arg(*list, uint64_t)};
    case 'z': return (struct argument){shape, .whole = va_arg(*list, int32_t)};
    default: return (struct argument){shape, .whole = va_arg(*list, uint32_t)};
    }
}

static void gather(struct arguments *arguments, const char *shape, va_list *list)
{
    arguments->shape = shape;
    arguments->list = list;
    arguments->count = arguments->next[0] = arguments->next[1] = 0;
    for (; shape && *shape && arguments->count < MOST_ARGUMENTS; shape++)
        arguments->items[arguments->count++] = fetch(list, *shape);
}

static struct argument take(struct arguments *arguments, char wanted)
{
    if (!arguments->shape)
        return fetch(arguments->list, wanted);
    for (int *next = &arguments->next[is_real(wanted)]; *next < arguments->count;)
        if (is_real(arguments->items[(*next)++].shape) == is_real(wanted))
            return arguments->items[*next - 1];
    fault("print-argument", __xiti_at, NULL, is_real(wanted), 0, 0);
    return (struct argument){is_real(wanted) ? 'd' : 'l', .whole = GARBAGE};
}

/* Reads a length such as `ll`, and returns the bytes of the whole number that it means. `L` gives 16. */
static int read_length(const char **format)
{
    static const struct { char text[4]; int size; } LENGTHS[] = {
        {"hh", 1}, {"h", 2}, {"ll", 8}, {"j", 8}, {"q", 8}, {"z", 4}, {"t", 4}, {"L", 16},
    };
    for (size_t at = 0; is_one_of("hljqztL", **format) && at < sizeof LENGTHS / sizeof *LENGTHS; at++) {
        const char *text = LENGTHS[at].text;
        if (**format == *text && !strncmp(*format, text, strlen(text)))
            return *format += strlen(text), LENGTHS[at].size;
    }
    return **format == 'l' ? ++*format, __xiti_long_size : 4;
}

struct page {
    char *text, first[256];
    uint32_t length, capacity;
};

static char *reserve(struct page *page, uint32_t size)
{
    if (size >= page->capacity - page->length) {
        char *wider = __xiti_new(page->capacity = 2 * (page->length + size) + 1);
        memcpy(wider, page->text, page->length);
        free(page->text == page->first ? NULL : page->text);
        page->text = wider;
    }
    return page->text + page->length;
}

static void append_formatted(struct page *page, const char *format, ...)
{
    va_list list;
    for (int length = 0, room = -1; length > room;) {
        char *end = reserve(page, length);
        room = page->capacity - page->length - 1;
        va_start(list, format);
        length = vsnprintf(end, room + 1, format, list);
        va_end(list);
        page->length += length > 0 && length <= room ? length : 0;
    }
}

/* The usual conversions, without the cost of the real `printf`. */
static void append_padded(struct page *page, const char *text, uint32_t length, int width)
{
    uint32_t padding = width > (int)length ? width - length : 0;
    char *end = reserve(page, padding + length);
    for (uint32_t at = 0; at < padding + length; at++)
        end[at] = at < padding ? ' ' : text[at - padding];
    page->length += padding + length;
}

static void append_decimal(struct page *page, int64_t value, int width)
{
    char digits[20], *end = digits + sizeof digits, *start = end;
    uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do
        *--start = '0' + size % 10;
    while (size /= 10);
    if (value < 0)
        *--start = '-';
    append_padded(page, start, end - start, width);
}

static int read_count(const char **format, struct arguments *arguments)
{
    if (**format == '*')
        return ++*format, take(arguments, 'i').whole;
    int count = 0;
    for (; isdigit(**format); ++*format)
        count = least(count, 1 << 24) * 10 + **format - '0';
    return count;
}

/* `format` is at a `%`. Returns what follows the conversion. */
static const char *convert(struct page *page, const char *format, struct arguments *arguments)
{
    const char *start = format++;
    char plain[16] = "%", *end = plain + 1;
    for (; is_one_of("-+ #0'", *format); format++)
        if (!strchr(plain, *format))
            *end++ = *format;
    int width = read_count(&format, arguments);
    int precision = *format == '.' ? format++, read_count(&format, arguments) : -1;
    bool is_long = format[0] == 'l' && format[1] != 'l';
    int size = read_length(&format), unused = 64 - 8 * least(size, 8);
    char letter = *format;
    bool is_whole = is_one_of("diuoxX", letter), is_signed = letter == 'd' || letter == 'i';
    bool is_usual = end == plain + 1 && precision < 0 && width >= 0;
    if (is_usual && is_signed) {
        uint64_t value = take(arguments, size >= 8 ? 'l' : 'i').whole << unused;
        return append_decimal(page, (int64_t)value >> unused, width), format + 1;
    }
    if (is_usual && letter == 'c' && !is_long)
        return append_padded(page, &(char){take(arguments, 'i').whole}, 1, width), format + 1;
    end = stpcpy(end, is_whole ? "*.*ll" : size == 16 ? "*.*L" : is_long ? "*.*l" : "*.*");
    *end++ = letter;
    *end = '\0';

    if (is_whole) {
        uint64_t value = take(arguments, size >= 8 ? 'l' : 'i').whole << unused;
        append_formatted(page, plain, width, precision,
                         is_signed ? (int64_t)value >> unused : value >> unused);
    } else if (is_one_of("fFeEgGaA", letter)) {
        struct argument value = take(arguments, size == 16 ? 'q' : 'd');
        if (size == 16)
            append_formatted(page, plain, width, precision, value.shape == 'q' ? value.precise : 0);
        else
            append_formatted(page, plain, width, precision, value.shape == 'd' ? value.real : 0);
    } else if (letter == 's' || letter == 'c' || letter == 'p') {
        uintptr_t value = take(arguments, 'i').whole;
        if (letter == 's' && !value)
            fault("null", __xiti_at, NULL, 0, 0, 0);
        bool is_text = letter == 's' && value && !is_long;
        uint32_t most = precision < 0 ? UINT32_MAX : (uint32_t)precision;
        uint32_t length = is_text ? text_length((char *)value, most) : 0;
        if (is_text && is_usual)
            append_padded(page, (char *)value, length, width);
        else
            append_formatted(page, plain, width, precision, value);
    } else if (letter == 'n') {
        put((void *)(uintptr_t)take(arguments, 'i').whole, &(uint64_t){page->length}, least(size, 8));
    } else if (letter == '%') {
        append_padded(page, "%", 1, 0);
    } else {
        append_padded(page, start, format - start + (letter != '\0'), 0);
    }
    return format + (letter != '\0');
}

/* To the stream, or without one to at most `room` bytes at `to`. */
static int print(FILE *stream, char *to, size_t room, const char *shape, const char *format, va_list list)
{
    struct arguments arguments;
    struct page page;
    page.text = page.first, page.length = 0, page.capacity = sizeof page.first;
    gather(&arguments, shape, &list);
    text_length(format, UINT32_MAX);
    while (*format) {
        size_t length = 0;
        while (format[length] && format[length] != '%')
            length++;
        append_padded(&page, format, length, 0);
        format = format[length] ? convert(&page, format + length, &arguments) : format + length;
    }
    spend(50 + page.length / 4);
    if (stream)
        fwrite(page.text, 1, page.length, stream);
    else if (room > 0)
        put_text(to, page.text, least(page.length, room - 1));
    free(page.text == page.first ? NULL : page.text);
    return page.length;
}

static FILE *open_stream(FILE *stream)
{
    if (!stream)
        crash("null", __xiti_at, NULL, 0, 0);
    return stream;
}

/* Defines a function and its `va_list` form. */
#define LIST(...) __VA_ARGS__
#define VARIADIC(name, parameters, call, ...) \
    int __xiti_v##name(LIST parameters const char *format, va_list list) \
    { \
        return call(__VA_ARGS__, NULL, format, list); \
    } \
    int __xiti_##name(const char *shape, LIST parameters const char *format, ...) \
    { \
        va_list list; \
        va_start(list, format); \
        int result = call(__VA_ARGS__, shape, format, list); \
        va_end(list); \
        return result; \
    }

VARIADIC(printf, (), print, stdout, NULL, 0)
VARIADIC(fprintf, (FILE *stream, ), print, open_stream(stream), NULL, 0)
VARIADIC(sprintf, (char *to, ), print, NULL, to, SIZE_MAX)
VARIADIC(snprintf, (char *to, size_t room, ), print, NULL, to, room)
