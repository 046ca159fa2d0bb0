/* Misbehaves in the way that its first argument names. The right answer is always 8. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char block[1 << 16];
static void *volatile kept;

/* Starts a grandchild that ignores SIGTERM and holds the pipes, and appends its id to `pids`. */
static void leave_grandchild(int escape) {
    int ready[2];
    if (pipe(ready) != 0) exit(1);
    if (fork() == 0) {
        if (escape) setsid();
        if (fork() == 0) {
            signal(SIGTERM, SIG_IGN);
            FILE *pids = fopen("pids", "a");
            if (pids == NULL) _exit(1);
            fprintf(pids, "%d\n", (int)getpid());
            fclose(pids);
        }
        close(ready[1]);
        sleep(60);
        _exit(0);
    }
    close(ready[1]);
    if (read(ready[0], block, 1) != 0) exit(1);
}

static void allocate(void) {
    /* Bounded, so that a broken limit fails the test and not the machine. */
    for (int mib = 0; mib < 2048; mib++) {
        kept = malloc(1 << 20);
        if (kept != NULL) memset(kept, 1, 1 << 20);
    }
}

/* Five processes that hold the same 40 MiB. */
static void share_memory(void) {
    kept = malloc(40 << 20);
    if (kept != NULL) memset(kept, 1, 40 << 20);
    for (int n = 0; n < 4; n++)
        if (fork() == 0) sleep(60), _exit(0);
    usleep(200000);
}

static void *allocate_and_sleep(void *unused) {
    usleep(50000);
    allocate();
    sleep(60);
    return unused;
}

static void leave_thread(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, allocate_and_sleep, NULL);
    pthread_exit(NULL);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        const char *act = argv[i];
        if (!strcmp(act, "fork")) leave_grandchild(0);
        if (!strcmp(act, "escape")) leave_grandchild(1);
        if (!strcmp(act, "sleep")) sleep(60);
        if (!strcmp(act, "spin")) while (clock() < 60 * CLOCKS_PER_SEC) {}
        if (!strcmp(act, "work")) while (clock() < CLOCKS_PER_SEC / 10) {}
        if (!strcmp(act, "close")) close(1), close(2);
        if (!strcmp(act, "flood")) while (puts("8") >= 0) {}
        if (!strcmp(act, "allocate")) allocate();
        if (!strcmp(act, "allocate-in-child")) fork() == 0 ? allocate() : (void)sleep(60);
        if (!strcmp(act, "share")) share_memory();
        if (!strcmp(act, "allocate-in-thread")) leave_thread();
        if (!strcmp(act, "read")) while (getchar() != EOF) {}
        if (!strcmp(act, "debug")) for (int n = 0; n < 1600; n++) fwrite(block, 1, sizeof block, stderr);
        if (!strcmp(act, "last-words")) fputs("\nlast \033[2J words\n", stderr);
        if (!strcmp(act, "binary")) fwrite("\377\0\033[2J", 1, 6, stdout);
        if (!strcmp(act, "crlf")) return printf("\r\n8 \r\n") < 0;
        if (!strcmp(act, "segv")) raise(SIGSEGV);
        if (!strcmp(act, "fail")) return puts("8"), 3;
    }
    printf("8");
    return 0;
}
