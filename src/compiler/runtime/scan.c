/* `scanf`, one conversion at a time, so that each argument is checked before it is written. */

/* A pointer's shape is `p`, `P` if it points at a pointer, the size of the whole number that it points at,
 * or for a real one of `FDQ`. */
static bool is_pointer(char shape) { return !strchr("ilzdq", shape); }

struct scanner {
    FILE *stream;
    /* Read in place of a stream. */
    const char *text;
    struct arguments arguments;
    bool takes_sizes, has_met_end;
    int consumed, stored;
};

/* Runs the real `scanf` on one directive, which stores in `value` if it stores at all. */
static bool step(struct scanner *scanner, const char *directive, size_t length, const char *ending, void *value)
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
    if (scanner->takes_sizes && strchr("cs[", letter)) {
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
    int width = atoi(format += is_skipped);
    format += strspn(format, "0123456789");
    size_t head = format - start;
    bool is_long = *format == 'l';
    int size = read_length(&format);
    char letter = *format++;
    const char *set = letter == '[' ? format + (*format == '^') : NULL;
    const char *set_end = set && *set ? strchr(set + 1, ']') : NULL;
    if (!letter || !strchr("diuoxXfFeEgGaAcs[pn", letter) || (set && !set_end))
        return fault("scan-format", __xiti_at, NULL, 0, 0, 0), NULL;

    union { uint64_t whole; long double real; char *text; } value = {0};
    void *into = is_skipped ? NULL : &value;
    if (strchr("cs[", letter)) {
        const char *end = set ? set_end + 1 : format;
        char *to = into ? destination(scanner, '1', letter) : NULL, directive[head + (end - format) + 2];
        char *tail = mempcpy(mempcpy(mempcpy(directive, start, head), "m", !is_skipped), format - 1, end - format + 1);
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
    bool is_fraction = strchr("fFeEgGaA", letter);
    size = is_fraction ? (size == 16 ? 16 : is_long ? 8 : 4) : letter == 'p' ? 4 : least(size, 8);
    char wanted = is_fraction ? "FD?Q"[size / 4 - 1] : letter == 'p' ? 'p' : '0' + size;
    void *to = into ? destination(scanner, wanted, letter) : NULL;
    const char *ending = is_fraction ? (size == 16 ? "Lf" : size == 8 ? "lf" : "f")
                                     : (char[]){'l', 'l', letter == 'p' ? 'x' : letter, '\0'};
    if (letter == 'n')
        value.whole = scanner->consumed;
    else if (!step(scanner, start, head, ending, into))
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
        spend(40);
        size_t length = strncmp(format, "%%", 2) ? strcspn(format, "%") : 2;
        format = length == 0 ? scan_one(&scanner, format)
                 : step(&scanner, format, length, "", NULL) ? format + length : NULL;
    }
    return scanner.stored == 0 && scanner.has_met_end ? EOF : scanner.stored;
}

VARIADIC(scanf, (), scan, stdin, NULL, false)
VARIADIC(scanf_s, (), scan, stdin, NULL, true)
VARIADIC(fscanf, (FILE *stream, ), scan, open_stream(stream), NULL, false)
VARIADIC(fscanf_s, (FILE *stream, ), scan, open_stream(stream), NULL, true)
VARIADIC(sscanf, (const char *text, ), scan, NULL, text, false)
VARIADIC(sscanf_s, (const char *text, ), scan, NULL, text, true)
