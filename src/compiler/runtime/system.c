/* The streams, the clock, and what programs expect of Linux, Windows and the C++ library. */

/* Noon on 1 January 2025. Every run starts then, so `srand(time(0))` gives the same verdict each time. */
#define START_NANOSECONDS 1735732800000000000u
#define PAUSE (-1)

/* These are part of the program's state: a loop that reads input or the clock is getting somewhere. */
static uint32_t reads, clock_readings;
static char screen[4096];

__attribute__((constructor(101))) static void begin(void)
{
    state.stack_size = host_stack_size();
    host_orders(&state.stepping.orders);
    register_globals();
    setvbuf(stdout, screen, _IOFBF, sizeof screen);
}

/* Also called by the host, when the program has not ended by itself. */
EXPORT("flush") void flush_screen(void) { fflush(stdout); }

/* For a teacher's solution, which should not go on asking for input that its format never makes. */
EXPORT("reads_at_end") uint32_t reads_at_end(uint32_t unused) { return state.reads_at_end; }

size_t __fpending(FILE *stream);

/* Tells the host what had been printed at each input call, so that prompts can be told from answers. */
static void before_reading(FILE *stream)
{
    if (!stream)
        crash("null", __xiti_at, NULL, 0, 0);
    spend(10);
    if (stream != stdin)
        return;
    *(feof(stdin) ? &state.reads_at_end : &reads) += 1;
    /* With nothing waiting, a program that flushes by itself may still have printed. */
    if (__fpending(stdout) == 0 && !host_has_printed())
        return;
    flush_screen();
    host_read(ftell(stdin));
}

/* Takes the place of the C library's, since `cin` reads through it. */
int getc(FILE *stream) { return before_reading(stream), fgetc(stream); }
int __xiti_fgetc(FILE *stream) { return getc(stream); }
int __xiti_getchar(void) { return getc(stdin); }

ssize_t __xiti_getline(char **line, size_t *capacity, FILE *stream)
{
    before_reading(stream);
    char *read = NULL;
    size_t room = 0;
    ssize_t length = getline(&read, &room, stream);
    if (length >= 0 && (!*line || *capacity <= (size_t)length))
        *line = realloc(*line, *capacity = length + 1);
    if (length >= 0)
        put_text(*line, read, length);
    free(read);
    return length;
}

size_t __xiti_fread(char *to, size_t size, size_t count, FILE *stream)
{
    before_reading(stream);
    size_t done = 0;
    for (int byte; done < size * count && (byte = fgetc(stream)) != EOF; done++)
        put(to + done, &(char){byte}, 1);
    return size ? done / size : 0;
}

static char *read_line(char *line, uint32_t most, bool keeps_end, FILE *stream)
{
    before_reading(stream);
    uint32_t length = 0, capacity = 256;
    char *read = malloc(capacity);
    int byte = 0;
    while (length < most && byte != '\n' && (byte = fgetc(stream)) != EOF) {
        if (length == capacity)
            read = realloc(read, capacity *= 2);
        read[length++] = byte;
    }
    if (length > 0 || most == 0)
        put_text(line, read, length - (byte == '\n' && !keeps_end));
    free(read);
    return length > 0 || most == 0 ? line : NULL;
}

char *__xiti_fgets(char *line, int size, FILE *stream)
{
    return size > 0 ? read_line(line, size - 1, true, stream) : NULL;
}

char *gets(char *line) { return read_line(line, UINT32_MAX, false, stdin); }

/* glibc keeps what is left in a pipe. */
int __xiti_fflush(FILE *stream) { return stream == stdin ? 0 : fflush(stream ? stream : stdout); }

/* The host passes `clock_time_get` back to this. */
EXPORT("read_clock") int read_clock(uint64_t *time)
{
    *time = START_NANOSECONDS + (uint64_t)++clock_readings * 1000000;
    return 0;
}

/* Programs call these to keep a window open, so they take no input. */
int getch(void) { return flush_screen(), host_read(PAUSE), '\n'; }
int system(const char *command) { return command && strcasestr(command, "pause") ? getch(), 0 : 0; }
unsigned sleep(unsigned seconds) { return clock_readings += 1000 * seconds, 0; }
int usleep(unsigned microseconds) { return clock_readings += microseconds / 1000, 0; }

/* A precondition of a C++ container is broken. See headers/__assertion_handler. */
void __xiti_container(void) { fault("container", __xiti_at, NULL, __xiti_subscript, 0, 0); }

/* This Clang cannot unwind the stack, so an exception that might be caught ends the run unjudged. */
static _Noreturn void end_by_exception(void)
{
    if (__xiti_catches)
        host_stop("threw");
    __builtin_trap();
}

void *__cxa_allocate_exception(size_t size) { end_by_exception(); }
void __cxa_throw(void *thrown, void *type, void *destructor) { end_by_exception(); }
void __cxa_rethrow(void) { end_by_exception(); }

void abort_in_place_of_throwing(const char *format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void abort_in_place_of_throwing(const char *format, ...)
{
    if (!__xiti_catches && strstr(format, "out_of_range"))
        crash("container", __xiti_at, NULL, __xiti_subscript, 0);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    end_by_exception();
}
