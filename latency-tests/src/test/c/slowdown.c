/* Makes a ping-pong of 64 KiB take a tenth longer, underneath any program and in any state of the machine. */
#include <mpi.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e9 * time.tv_sec + time.tv_nsec;
}

int MPI_Send(const void *buffer, int count, MPI_Datatype type, int rank, int tag, MPI_Comm comm) {
    /* The round trip follows the median of the times between sends, so a pause between samples hardly moves it. */
    static double last, round_trip = 10000;
    if (count == 65536) {
        double start = now();
        round_trip *= start - last > round_trip ? 1.02 : 1 / 1.02;
        last = start;
        /* It holds two messages and two delays, which are 22 tenths. */
        while (now() - start < round_trip / 22) {
        }
    }
    return PMPI_Send(buffer, count, type, rank, tag, comm);
}
