/* Gives Open MPI's rank 1 a monotonic clock that is 3 ms ahead, and gains 50 us a second. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

int clock_gettime(clockid_t clock, struct timespec *time) {
    static int (*real)(clockid_t, struct timespec *);
    static int skewed;
    static int64_t start;
    if (!real) {
        const char *rank = getenv("OMPI_COMM_WORLD_RANK");
        skewed = rank && atoi(rank) == 1;
        real = dlsym(RTLD_NEXT, "clock_gettime");
    }
    int result = real(clock, time);
    if (skewed && clock == CLOCK_MONOTONIC) {
        int64_t nanos = time->tv_sec * 1000000000LL + time->tv_nsec;
        start = start ? start : nanos;
        nanos += 3000000 + (nanos - start) / 20000;
        time->tv_sec = nanos / 1000000000;
        time->tv_nsec = nanos % 1000000000;
    }
    return result;
}
