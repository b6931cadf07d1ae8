/* Findings, as the JSON that instrument/findings.rs reads. */

RARELY void report(const char *kind, site at, const struct object *object, int64_t a, int64_t b, int64_t c)
{
    static const char *const STORAGE[] = {"local", "heap", "global", "constant", "heap"};
    note_fault();
    char about[128] = "null", finding[320];
    if (object)
        snprintf(about, sizeof about, "{\"storage\":\"%s\",\"size\":%u,\"made_at\":%u,\"ended_at\":%u}",
                 STORAGE[object->storage], object->size, object->made_at, object->ended_at);
    snprintf(finding, sizeof finding,
             "{\"kind\":\"%s\",\"site\":%u,\"object\":%s,\"numbers\":[%lld,%lld,%lld]}",
             kind, at, about, a, b, c);
    host_report(finding);
}

/* The program goes on, as it would on a real machine. Later faults mostly follow from the first. */
RARELY void fault(const char *kind, site at, const struct object *object, int64_t a, int64_t b, int64_t c)
{
    if (!state.has_fault)
        report(kind, at, object, a, b, c);
    state.has_fault = true;
}

/* One that a real machine does not survive. */
RARELY _Noreturn void crash(const char *kind, site at, const struct object *object, int64_t a, int64_t b)
{
    report(kind, at, object, a, b, 0);
    host_stop("faulted");
}
