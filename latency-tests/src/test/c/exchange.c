/* A program that is bound by its messages: each of STEPS steps swaps BYTES with a partner and sums one number. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank, steps = atoi(argv[1]), bytes = atoi(argv[2]);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    char *out = malloc(bytes), *in = malloc(bytes);
    memset(out, 1, bytes);
    double own = 1, sum, start = MPI_Wtime();
    for (int step = 0; step < steps; step++) {
        MPI_Sendrecv(out, bytes, MPI_BYTE, rank ^ 1, 0, in, bytes, MPI_BYTE, rank ^ 1, 0, MPI_COMM_WORLD,
                     MPI_STATUS_IGNORE);
        MPI_Allreduce(&own, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    }
    if (rank == 0) {
        printf("%d steps took %.3f s\n", steps, MPI_Wtime() - start);
    }
    MPI_Finalize();
    return argc > 3 ? atoi(argv[3]) : 0;
}
