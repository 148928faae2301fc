/* Holds the rank in DELAY_RANK up for 20 us as it leaves MPI_Allreduce; or with DELAY_AGREEING set, as it leaves a
   barrier or a receive, by which ranks agree on when to start. */
#include <mpi.h>
#include <stdlib.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e9 * time.tv_sec + time.tv_nsec;
}

static int leave(int result, int is_agreeing) {
    static int delayed = -1, agreeing;
    if (delayed < 0) {
        int rank;
        PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
        delayed = rank == atoi(getenv("DELAY_RANK"));
        agreeing = getenv("DELAY_AGREEING") != NULL;
    }
    if (delayed && agreeing == is_agreeing) {
        for (double start = now(); now() - start < 20000;) {
        }
    }
    return result;
}

int MPI_Allreduce(const void *send, void *receive, int count, MPI_Datatype type, MPI_Op op, MPI_Comm comm) {
    return leave(PMPI_Allreduce(send, receive, count, type, op, comm), 0);
}

int MPI_Barrier(MPI_Comm comm) { return leave(PMPI_Barrier(comm), 1); }

int MPI_Recv(void *buffer, int count, MPI_Datatype type, int rank, int tag, MPI_Comm comm, MPI_Status *status) {
    return leave(PMPI_Recv(buffer, count, type, rank, tag, comm, status), 1);
}
