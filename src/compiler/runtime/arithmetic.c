/* Each is called just before the operation that it checks. */

#define OVERFLOWING(name, bits) \
    void __xiti_##name##bits(int##bits##_t left, int##bits##_t right, site at) \
    { \
        int##bits##_t result; \
        if (!likely(!__builtin_##name##_overflow(left, right, &result))) \
            fault("overflow", at, NULL, left, right, bits); \
    }

#define CHECKS(bits) \
    OVERFLOWING(add, bits) \
    OVERFLOWING(sub, bits) \
    OVERFLOWING(mul, bits) \
    void __xiti_udiv##bits(int##bits##_t left, int##bits##_t right, site at) \
    { \
        if (!likely(right)) \
            crash("by-zero", at, NULL, 0, 0); \
    } \
    void __xiti_sdiv##bits(int##bits##_t left, int##bits##_t right, site at) \
    { \
        __xiti_udiv##bits(left, right, at); \
        if (right == -1 && left == INT##bits##_MIN) \
            crash("by-minus-one", at, NULL, left, bits); \
    } \
    void __xiti_shift##bits(int##bits##_t left, int##bits##_t count, site at) \
    { \
        if (!likely((uint##bits##_t)count < bits)) \
            fault("shift", at, NULL, count, bits, 0); \
    } \
    void __xiti_convert##bits(double value, site at) \
    { \
        if (!likely(value >= (double)INT##bits##_MIN - 0.5 && value < -(double)INT##bits##_MIN)) \
            fault("conversion", at, NULL, bits, 0, 0); \
    }

CHECKS(32)
CHECKS(64)

/* An operation on constants, which Clang has warned of and already worked out. */
void __xiti_foreseen(site at) { fault("foreseen", at, NULL, 0, 0, 0); }
