/* Put into a copy of a solution that is under experiment, as C or as C++. SNL_LAB holds the steps
   allowed and pairs of an index and a value for snl_pick, and after a semicolon the path of the
   log, if any. */
#include <stdio.h>
#include <stdlib.h>

int snl_pick[32768];
long long snl_steps, snl_room = 20000;
unsigned long long snl_digest, snl_last = 1;
FILE *snl_log;
struct snl_entry {
    int group, a, b, count;
} snl_best[1 << 15];

__attribute__((constructor(101))) void snl_start(void) {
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

int snl_number(int value) { return value; }
#ifdef __cplusplus
int snl_number(...) { return 0; }
#endif

void snl_see(int site, int a, int b, int c) {
    snl_digest = snl_digest * 31 + (unsigned)site + (unsigned)a * 7 + (unsigned)b * 11 + (unsigned)c * 13;
    if (snl_log == NULL || snl_room-- <= 0) return;
    fprintf(snl_log, "%d %d %d %d\n", site, a, b, c);
    fflush(snl_log);
}

int snl_improves(int group, int a, int b, int count) {
    unsigned first = (unsigned)group * 7919u + (unsigned)a * 409u + (unsigned)b;
    for (unsigned step = 0; step < 1 << 15; step++) {
        struct snl_entry *entry = &snl_best[(first + step) % (1 << 15)];
        if (entry->group != 0 && (entry->group != group || entry->a != a || entry->b != b)) continue;
        if (entry->group != 0 && entry->count <= count) return 0;
        entry->group = group, entry->a = a, entry->b = b, entry->count = count;
        break;
    }
    return 1;
}

int snl_retest(int site, int key, int count, int passes) {
    int is_new = snl_improves(site, key, 0, count);
    if (is_new && !passes) snl_see(site, key, count, 0);
    return is_new;
}

int snl_jump(int square, int offset) {
    int end = square > -offset && square < 999 ? snl_pick[square + offset] : 0;
    return end ? end - offset : square;
}

int snl_sweep(void) {
    if (snl_digest == snl_last) return 0;
    snl_last = snl_digest;
    snl_see(0, 0, 0, 0);
    snl_digest = 0;
    return 1;
}

