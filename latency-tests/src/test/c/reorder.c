/* An MPI that uses the standard's freedoms: rank 0 starts the last of its requests first, and tags end at 32767. */
#include <mpi.h>

#define CHECK(tag) if (tag > 32767) PMPI_Abort(MPI_COMM_WORLD, 9)

int MPI_Send_init(const void *b, int n, MPI_Datatype t, int to, int tag, MPI_Comm c, MPI_Request *q) {
    CHECK(tag);
    return PMPI_Send_init(b, n, t, to, tag, c, q);
}

int MPI_Recv_init(void *b, int n, MPI_Datatype t, int from, int tag, MPI_Comm c, MPI_Request *q) {
    CHECK(tag);
    return PMPI_Recv_init(b, n, t, from, tag, c, q);
}

int MPI_Startall(int n, MPI_Request *q) {
    int rank;
    PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank != 0) return PMPI_Startall(n, q);
    int status = PMPI_Start(q + n - 1);
    return status ? status : PMPI_Startall(n - 1, q);
}
