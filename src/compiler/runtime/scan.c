/* `scanf`, one conversion at a time, so that each argument is checked before it is written. */

/* A pointer's shape is `p`, `P` if it points at a pointer, the size of the whole number that it points at,
 * or for a real one of `FDQ`. */
static bool is_pointer(char shape) { return shape < 'a' || shape == 'p'; }

struct scanner {
    FILE *stream;
    /* Read in place of a stream. */
    const char *text;
    struct arguments arguments;
    bool takes_sizes, has_met_end;
    int consumed, stored;
};

INLINE int next_byte(struct scanner *scanner)
{
    int byte = scanner->stream ? getc_unlocked(scanner->stream)
                               : (uint8_t)scanner->text[scanner->consumed] ?: EOF;
    scanner->consumed += byte != EOF;
    return byte;
}

static void put_back(struct scanner *scanner, int byte)
{
    scanner->consumed -= byte != EOF;
    if (scanner->stream)
        ungetc(byte, scanner->stream);
}

static int after_spaces(struct scanner *scanner)
{
    int byte;
    while (isspace(byte = next_byte(scanner)))
        continue;
    return byte;
}

/* A character of the format outside any conversion. */
static bool match(struct scanner *scanner, char wanted)
{
    int byte = isspace(wanted) || wanted == '%' ? after_spaces(scanner) : next_byte(scanner);
    if (byte != (uint8_t)wanted)
        put_back(scanner, byte);
    scanner->has_met_end = byte == EOF;
    return isspace(wanted) || byte == (uint8_t)wanted;
}

/* Plain `%d`, which is nearly all that programs read. Like glibc, it stops at the limits of 64 bits. */
static bool read_decimal(struct scanner *scanner, uint64_t *value)
{
    int byte = after_spaces(scanner);
    scanner->has_met_end = byte == EOF;
    bool is_negative = byte == '-';
    if (is_negative || byte == '+')
        byte = next_byte(scanner);
    bool has_digits = isdigit(byte);
    uint64_t size = 0, most = (uint64_t)INT64_MAX + is_negative;
    for (; isdigit(byte); byte = next_byte(scanner))
        size = size > INT64_MAX / 10 ? most : least(10 * size + (byte - '0'), most);
    put_back(scanner, byte);
    *value = is_negative ? -size : size;
    return has_digits;
}

/* Runs the real `scanf` on one directive, which stores in `value` if it stores at all. */
static bool step(struct scanner *scanner, const char *directive, size_t length, const char *ending,
                 void *value)
{
    char format[length + 8];
    strcpy(stpcpy(mempcpy(format, directive, length), ending), "%n");
    int used = -1;
    void *first = value ? value : &used;
    int result = scanner->stream ? fscanf(scanner->stream, format, first, &used)
                                 : sscanf(scanner->text + scanner->consumed, format, first, &used);
    scanner->has_met_end = result == EOF;
    scanner->consumed += used > 0 ? used : 0;
    return used >= 0;
}

/* The next argument, which should point at a `wanted`. A real machine crashes on one that is no pointer. */
static void *destination(struct scanner *scanner, char wanted, char letter)
{
    struct arguments *arguments = &scanner->arguments;
    if (!arguments->shape)
        return va_arg(*arguments->list, void *);
    int at = arguments->next[0]++;
    if (at >= arguments->count)
        crash("scan-count", __xiti_at, NULL, at, 0);
    struct argument given = arguments->items[at];
    if (!is_pointer(given.shape))
        crash("scan-address", __xiti_at, NULL, at, 0);
    if (given.shape != 'p' && wanted != 'p' && given.shape != wanted)
        fault("scan-type", __xiti_at, NULL, at, given.shape, wanted);
    if (scanner->takes_sizes && is_one_of("cs[", letter)) {
        if (at + 1 < arguments->count && !is_pointer(arguments->items[at + 1].shape))
            arguments->next[0]++;
        else
            fault("scan-size", __xiti_at, NULL, at, 0, 0);
    }
    return (void *)(uintptr_t)given.whole;
}

/* `format` is at a `%`. Returns what follows the conversion, or NULL if that failed. */
static const char *scan_one(struct scanner *scanner, const char *format)
{
    const char *start = format++;
    bool is_skipped = *format == '*';
    format += is_skipped;
    int width = isdigit(*format) ? read_count(&format, NULL) : 0;
    size_t head = format - start;
    bool is_long = *format == 'l';
    int size = read_length(&format);
    char letter = *format++;
    const char *set = letter == '[' ? format + (*format == '^') : NULL;
    const char *set_end = set && *set ? strchr(set + 1, ']') : NULL;
    if (!is_one_of("diuoxXfFeEgGaAcs[pn", letter) || (set && !set_end))
        return fault("scan-format", __xiti_at, NULL, 0, 0, 0), NULL;

    union { uint64_t whole; long double real; char *text; } value = {0};
    void *into = is_skipped ? NULL : &value;
    if (is_one_of("cs[", letter)) {
        const char *end = set ? set_end + 1 : format;
        char *to = into ? destination(scanner, '1', letter) : NULL, directive[head + (end - format) + 2];
        char *tail = mempcpy(mempcpy(directive, start, head), "m", !is_skipped);
        tail = mempcpy(tail, format - 1, end - format + 1);
        if (!step(scanner, directive, tail - directive, "", into))
            return NULL;
        if (into && letter == 'c')
            put(to, value.text, width ? width : 1);
        else if (into)
            put_text(to, value.text, strlen(value.text));
        free(value.text);
        scanner->stored += !is_skipped;
        return end;
    }
    bool is_fraction = is_one_of("fFeEgGaA", letter);
    size = is_fraction ? (size == 16 ? 16 : is_long ? 8 : 4) : letter == 'p' ? 4 : least(size, 8);
    char wanted = is_fraction ? "FD?Q"[size / 4 - 1] : letter == 'p' ? 'p' : '0' + size;
    void *to = into ? destination(scanner, wanted, letter) : NULL;
    const char *ending = is_fraction ? (size == 16 ? "Lf" : size == 8 ? "lf" : "f")
                                     : (char[]){'l', 'l', letter == 'p' ? 'x' : letter, '\0'};
    if (letter == 'n')
        value.whole = scanner->consumed;
    else if (letter == 'd' && !width ? !read_decimal(scanner, &value.whole)
                                     : !step(scanner, start, head, ending, into))
        return NULL;
    if (into)
        put(to, &value, size);
    scanner->stored += into && letter != 'n';
    return format;
}

static int scan(FILE *stream, const char *text, bool takes_sizes, const char *shape, const char *format,
                va_list list)
{
    struct scanner scanner;
    scanner.stream = stream, scanner.text = text, scanner.takes_sizes = takes_sizes;
    scanner.has_met_end = scanner.consumed = scanner.stored = 0;
    gather(&scanner.arguments, shape, &list);
    if (stream)
        before_reading(stream);
    else
        text_length(text, UINT32_MAX);
    text_length(format, UINT32_MAX);
    while (format && *format) {
        spend(20);
        if (format[0] == '%' && format[1] != '%')
            format = scan_one(&scanner, format);
        else
            format = match(&scanner, *format) ? format + 1 + (*format == '%') : NULL;
    }
    return scanner.stored == 0 && scanner.has_met_end ? EOF : scanner.stored;
}

VARIADIC(scanf, (), scan, stdin, NULL, false)
VARIADIC(scanf_s, (), scan, stdin, NULL, true)
VARIADIC(fscanf, (FILE *stream, ), scan, open_stream(stream), NULL, false)
VARIADIC(fscanf_s, (FILE *stream, ), scan, open_stream(stream), NULL, true)
VARIADIC(sscanf, (const char *text, ), scan, NULL, text, false)
VARIADIC(sscanf_s, (const char *text, ), scan, NULL, text, true)
