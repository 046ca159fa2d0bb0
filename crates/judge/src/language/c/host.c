/* Linked into a copy that is under experiment, as C or as C++. With no SNL_LAB, the copy stays up and
   runs its `main` in a fork for each request, which costs far less than a new process.

   A request on stdin is a line with a name, the seconds allowed and the setting of SNL_LAB, apart by
   tabs. A run's stdin and stdout are files in the working folder. The reply is one byte: Y if the run
   ended well, and N if not. One Y at the start means ready.

   A solution may have its own `read`, `write` or `open`, so none of those is called. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static void start_run(char *request) {
    char *lab;
    long micros = (long)(1e6 * strtod(strchr(request, '\t') + 1, &lab));
    struct itimerval limit = {{0, 0}, {micros / 1000000, (suseconds_t)(micros % 1000000)}};
    lab[strcspn(lab, "\n")] = 0;
    setenv("SNL_LAB", lab + 1, 1);
    if (!freopen("snl-stdin", "r", stdin) || !freopen("snl-stdout", "w", stdout)) _Exit(1);
    if (!freopen("/dev/null", "w", stderr)) _Exit(1);
    setitimer(ITIMER_REAL, &limit, NULL);
}

/* Only a fork returns from this. It runs before the lab's constructor, and the solution's. */
__attribute__((constructor(101))) static void serve(void) {
    static char request[1 << 16];
    if (getenv("SNL_LAB") != NULL) return;
    FILE *requests = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
    for (int status = 0;;) {
        fputc(status == 0 ? 'Y' : 'N', replies);
        fflush(replies);
        if (fgets(request, sizeof request, requests) == NULL) _Exit(0);
        pid_t run = fork();
        if (run == 0) break;
        if (run < 0 || waitpid(run, &status, 0) < 0) _Exit(1);
    }
    fclose(requests);
    fclose(replies);
    start_run(request);
}
