/* Runs `main` on a stack of its own, for when a hard `ulimit -s` keeps the usual one small.
   It is linked with --wrap=main, and compiles as C or as C++. */
#include <pthread.h>
#include <stdlib.h>

#ifndef SNL_STACK_BYTES
#define SNL_STACK_BYTES (256 << 20)
#endif

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(int count, char **arguments);

static void *run_main(void *arguments) { exit(__real_main(1, (char **)arguments)); }

int __wrap_main(int count, char **arguments) {
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SNL_STACK_BYTES);
    if (pthread_create(&thread, &attributes, run_main, arguments) != 0) return __real_main(count, arguments);
    pthread_exit(NULL);
}

#ifdef __cplusplus
}
#endif
