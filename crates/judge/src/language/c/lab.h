/* Put into a copy of a solution that is under experiment, as C or as C++. SNL_LAB holds the steps
   allowed and pairs of an index and a value for snl_pick, and after a semicolon the path of the
   log, if any. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

int snl_pick[32768], snl_times[32768];
long long snl_steps;
unsigned long long snl_digest, snl_last = 1;
FILE *snl_log;
struct snl_entry {
    int group, a, b, count;
} snl_best[1 << 17];

__attribute__((constructor(102))) void snl_start(void) {
    char *rest = getenv("SNL_LAB");
    if (rest == NULL) return;
    snl_steps = strtoll(rest, &rest, 10);
    while (*rest == ' ') {
        long index = strtol(rest, &rest, 10);
        snl_pick[index] = (int)strtol(rest, &rest, 10);
    }
    if (rest[1] != 0) snl_log = fopen(rest + 1, "w");
}

void snl_tick(void) {
    if (--snl_steps < 0) _Exit(77);
}

/* Any value as a number, or else NaN. */
#ifdef __cplusplus
/* By value, since a class's `static const` has no address to refer to. */
template <class T> auto snl_real(T value, int) -> decltype(static_cast<double>(value)) {
    return static_cast<double>(value);
}
template <class T> double snl_real(const T &, long) { return __builtin_nan(""); }
#define snl_value(...) snl_real((__VA_ARGS__), 0)
#else
#define snl_value(x) \
    ((double)_Generic((x), _Bool: (x), char: (x), unsigned char: (x), short: (x), int: (x), unsigned: (x), \
                      long: (x), long long: (x), double: (x), default: __builtin_nan("")))
#endif
int snl_whole(double value) { return value > -2e9 && value < 2e9 ? (int)value : value > 0 ? 2000000000 : 0; }
#define snl_number(...) snl_whole(snl_value(__VA_ARGS__))

/* The values are doubles, and the last is 0.5, which is not logged. */
void snl_see(int site, int room, ...) {
    va_list values;
    if (snl_log == NULL || snl_times[site] >= room) return;
    snl_times[site]++;
    va_start(values, room);
    fprintf(snl_log, "%d", site);
    for (double value; (value = va_arg(values, double)) != 0.5;) fprintf(snl_log, " %.15g", value);
    va_end(values);
    fputc('\n', snl_log);
    fflush(snl_log);
}
#define snl_see(...) snl_see(__VA_ARGS__, 0.5)

/* Keeps a value under a key, if it is new, or lower, or with `is_any` just different. */
int snl_keeps(int group, int a, int b, int count, int is_any) {
    unsigned first = (unsigned)group * 7919u + (unsigned)a * 409u + (unsigned)b;
    for (unsigned step = 0; step < 1 << 8; step++) {
        struct snl_entry *entry = &snl_best[(first + step * step) % (1 << 17)];
        if (entry->group != 0 && (entry->group != group || entry->a != a || entry->b != b)) continue;
        if (entry->group != 0 && (is_any ? entry->count == count : entry->count <= count)) return 0;
        entry->group = group, entry->a = a, entry->b = b, entry->count = count;
        break;
    }
    return 1;
}

int snl_improves(int group, int a, int b, int count) { return snl_keeps(group, a, b, count, 0); }

int snl_changes(int group, int a, int b, int value) {
    snl_digest = snl_digest * 31 + (unsigned)a * 7 + (unsigned)b * 11 + (unsigned)value * 13;
    return snl_log != NULL && snl_keeps(-group, a, b, value, 1);
}

int snl_sweep(void) {
    if (snl_digest == snl_last) return 0;
    snl_last = snl_digest;
    snl_digest = 0;
    return 1;
}

