/* Runs a LeetCode solution on each matrix of stdin. OUTPUT_PATH gets each answer and its time. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

/* All of this is above the solution, out of reach of its macros. */

/* A list with room for just one more, so that the sanitizer sees an index past the end. */
static void *snl_longer(void *list, int length, size_t size) {
    void *longer = realloc(list, (length + 1) * size);
    if (longer == NULL) exit(1);
    return longer;
}

static long long snl_micros(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    return now.tv_sec * 1000000LL + now.tv_usec;
}

static int snl_run(int (*solution)(int **, int, int *)) {
    FILE *answers = fopen(getenv("OUTPUT_PATH"), "w");
    if (answers == NULL) return 1;
    int **board = NULL, *widths = NULL, rows = 0;
    for (int c, depth = 0, cell; (c = getchar()) != EOF;) {
        depth += (c == '[') - (c == ']');
        if (c == '[' && depth == 2) {
            board = snl_longer(board, rows, sizeof *board);
            widths = snl_longer(widths, rows, sizeof *widths);
            board[rows] = NULL;
            widths[rows++] = 0;
        }
        if ((c == '[' || c == ',') && depth == 2 && rows > 0 && scanf("%d", &cell) == 1) {
            board[rows - 1] = snl_longer(board[rows - 1], widths[rows - 1], sizeof cell);
            board[rows - 1][widths[rows - 1]++] = cell;
        }
        if (c == ']' && depth == 0) {
            const long long started = snl_micros();
            const int answer = solution(board, rows, widths);
            fprintf(answers, "%d\t%ld\n", answer, (long)llabs(snl_micros() - started));
            fflush(answers);
            /* Nothing is freed, as the solution may have freed it. */
            board = NULL, widths = NULL, rows = 0;
        }
    }
    return fclose(answers);
}

#define main solutions_own_main
#include "main.c"
#undef main

int main(void) { return snl_run(snakesAndLadders); }
