/* The plain C loops that the collectives' readings are compared with, on ranks that share a clock. As in the library,
   each round has a window, starts with it on all ranks, and lasts until the last rank leaves. */
#include <mpi.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

#define MOST_ROUNDS 256
#define LEAD 2000
#define TOLERANCE 525

static int64_t now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000000LL + t.tv_nsec;
}

#define TIME(name_of_loop, calls)                                                            \
    if (strcmp(name, name_of_loop) == 0) {                                                   \
        int64_t ready = now();                                                               \
        for (int i = 0; i < rounds; i++, start += window) {                                  \
            int64_t began = ready;                                                           \
            while (began < start) began = now();                                             \
            calls;                                                                           \
            int64_t ended = now();                                                           \
            nanos[i] = ready > start || began > start + TOLERANCE ? INT64_MAX : ended - start; \
            ready = ended;                                                                   \
        }                                                                                    \
    }

/* Returns the mean nanoseconds of the rounds that began in time, or 0 if none did. */
double collectives_time(const char *name, intptr_t on, void *out, void *in, int count, intptr_t of, int rounds, int64_t window) {
    MPI_Comm comm = (MPI_Comm)on;
    MPI_Datatype type = (MPI_Datatype)of;
    MPI_Request request;
    int64_t nanos[MOST_ROUNDS] = {0}, start = now();
    int rank;
    MPI_Comm_rank(comm, &rank);
    MPI_Allreduce(MPI_IN_PLACE, &start, 1, MPI_INT64_T, MPI_MAX, comm);
    start += LEAD;
    TIME("barrier", MPI_Barrier(comm))
    else TIME("bcast", MPI_Bcast(rank == 0 ? out : in, count, type, 0, comm))
    else TIME("allreduce", MPI_Allreduce(out, in, count, type, MPI_SUM, comm))
    else TIME("iallreduce", MPI_Iallreduce(out, in, count, type, MPI_SUM, comm, &request); MPI_Wait(&request, MPI_STATUS_IGNORE))
    else TIME("gather", MPI_Gather(out, count, type, in, count, type, 0, comm))
    else TIME("alltoall", MPI_Alltoall(out, count, type, in, count, type, comm))
    for (int64_t ended = now(); now() < ended + LEAD;) {
    }
    MPI_Allreduce(MPI_IN_PLACE, nanos, rounds, MPI_INT64_T, MPI_MAX, comm);
    double total = 0;
    int used = 0;
    for (int i = 0; i < rounds; i++) {
        if (nanos[i] != INT64_MAX) total += nanos[i], used++;
    }
    return used ? total / used : 0;
}
