/* A PMPI profiler that counts calls. The test reads its two variables. */
#include <mpi.h>

#define BUFFER void *b, int n, MPI_Datatype t
#define PEER int r, int g, MPI_Comm c
#define TARGET int r, MPI_Aint d, int m, MPI_Datatype u
#define CALLS(X) \
    X(Init, (int *a, char ***v), (a, v)) \
    X(Send, (const BUFFER, PEER), (b, n, t, r, g, c)) \
    X(Ssend, (const BUFFER, PEER), (b, n, t, r, g, c)) \
    X(Bsend, (const BUFFER, PEER), (b, n, t, r, g, c)) \
    X(Rsend, (const BUFFER, PEER), (b, n, t, r, g, c)) \
    X(Probe, (PEER, MPI_Status *s), (r, g, c, s)) \
    X(Recv, (BUFFER, PEER, MPI_Status *s), (b, n, t, r, g, c, s)) \
    X(Isend, (const BUFFER, PEER, MPI_Request *q), (b, n, t, r, g, c, q)) \
    X(Irecv, (BUFFER, PEER, MPI_Request *q), (b, n, t, r, g, c, q)) \
    X(Sendrecv, (const BUFFER, int to, int h, void *i, int m, MPI_Datatype u, PEER, MPI_Status *s), (b, n, t, to, h, i, m, u, r, g, c, s)) \
    X(Start, (MPI_Request *q), (q)) \
    X(Wait, (MPI_Request *q, MPI_Status *s), (q, s)) \
    X(Waitall, (int n, MPI_Request *q, MPI_Status *s), (n, q, s)) \
    X(Barrier, (MPI_Comm c), (c)) \
    X(Put, (const BUFFER, TARGET, MPI_Win w), (b, n, t, r, d, m, u, w)) \
    X(Get, (BUFFER, TARGET, MPI_Win w), (b, n, t, r, d, m, u, w)) \
    X(Accumulate, (const BUFFER, TARGET, MPI_Op o, MPI_Win w), (b, n, t, r, d, m, u, o, w)) \
    X(Get_accumulate, (const BUFFER, void *i, int k, MPI_Datatype v, TARGET, MPI_Op o, MPI_Win w), (b, n, t, i, k, v, r, d, m, u, o, w)) \
    X(Fetch_and_op, (const void *b, void *i, MPI_Datatype t, int r, MPI_Aint d, MPI_Op o, MPI_Win w), (b, i, t, r, d, o, w)) \
    X(Compare_and_swap, (const void *b, const void *e, void *i, MPI_Datatype t, int r, MPI_Aint d, MPI_Win w), (b, e, i, t, r, d, w)) \
    X(Win_fence, (int a, MPI_Win w), (a, w)) \
    X(Win_start, (MPI_Group g, int a, MPI_Win w), (g, a, w)) \
    X(Win_post, (MPI_Group g, int a, MPI_Win w), (g, a, w)) \
    X(Win_complete, (MPI_Win w), (w)) \
    X(Win_wait, (MPI_Win w), (w)) \
    X(Win_lock, (int k, int r, int a, MPI_Win w), (k, r, a, w)) \
    X(Win_unlock, (int r, MPI_Win w), (r, w)) \
    X(Win_flush, (int r, MPI_Win w), (r, w)) \
    X(Win_create, (void *b, MPI_Aint n, int u, MPI_Info i, MPI_Comm c, MPI_Win *w), (b, n, u, i, c, w)) \
    X(Win_free, (MPI_Win *w), (w)) \
    X(Comm_dup, (MPI_Comm c, MPI_Comm *d), (c, d)) \
    X(Comm_split, (MPI_Comm c, int a, int k, MPI_Comm *d), (c, a, k, d)) \
    X(Comm_free, (MPI_Comm *c), (c)) \
    X(Alloc_mem, (MPI_Aint n, MPI_Info i, void *p), (n, i, p)) \
    X(Free_mem, (void *p), (p)) \
    X(Pack, (const BUFFER, void *o, int m, int *p, MPI_Comm c), (b, n, t, o, m, p, c)) \
    X(File_write_at, (MPI_File f, MPI_Offset o, const BUFFER, MPI_Status *s), (f, o, b, n, t, s))

#define INDEX(name, parameters, arguments) of_##name,
#define NAME(name, parameters, arguments) #name " "
#define WRAP(name, parameters, arguments) \
    int MPI_##name parameters { profiled_counts[of_##name]++; return PMPI_##name arguments; }

enum { CALLS(INDEX) profiled };
const char profiled_names[] = CALLS(NAME);
long long profiled_counts[profiled];
CALLS(WRAP)
