/* The plain C loops that the library's readings are compared with. Each makes the calls of the primitive of its name. */
#include <mpi.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

static MPI_Comm comm;
static MPI_Win win = MPI_WIN_NULL;
static MPI_Group group;
static MPI_Datatype type;
static int first, partner, other, parts;
static char *out, *in;
static const int64_t *at;
static const int *count;
static MPI_Request requests[4096];

void loops_open(intptr_t data, int is_first, int partner_rank, char *send_buffer, char *receive_buffer) {
    comm = (MPI_Comm)data;
    first = is_first;
    partner = partner_rank;
    other = first;
    out = send_buffer;
    in = receive_buffer;
}

void loops_window(intptr_t pair, char *memory, int64_t bytes) {
    MPI_Group both;
    MPI_Win_create(memory, bytes, 1, MPI_INFO_NULL, (MPI_Comm)pair, &win);
    MPI_Win_get_group(win, &both);
    MPI_Group_incl(both, 1, &other, &group);
    MPI_Group_free(&both);
}

void loops_message(int part_count, const int64_t *displacements, const int *counts, intptr_t datatype) {
    parts = part_count;
    at = displacements;
    count = counts;
    type = (MPI_Datatype)datatype;
}

void loops_close(void) {
    if (win != MPI_WIN_NULL) {
        MPI_Group_free(&group);
        MPI_Win_free(&win);
    }
}

#define EACH for (int p = 0; p < parts; p++)
#define SEND EACH MPI_Send(out + at[p], count[p], type, partner, 0, comm)
#define SSEND EACH MPI_Ssend(out + at[p], count[p], type, partner, 0, comm)
#define BSEND EACH MPI_Bsend(out + at[p], count[p], type, partner, 0, comm)
#define RSEND EACH MPI_Rsend(out + at[p], count[p], type, partner, 0, comm)
#define PROBE MPI_Probe(partner, 0, comm, &status)
#define RECV EACH MPI_Recv(in + at[p], count[p], type, partner, 0, comm, MPI_STATUS_IGNORE)
#define SENDRECV(to, from) \
    EACH MPI_Sendrecv(out + at[p], count[p], type, to, 0, in + at[p], count[p], type, from, 0, comm, MPI_STATUS_IGNORE)
#define ISEND(r) EACH MPI_Isend(out + at[p], count[p], type, partner, 0, comm, requests + (r) + p)
#define IRECV(r) EACH MPI_Irecv(in + at[p], count[p], type, partner, 0, comm, requests + (r) + p)
#define WAIT_AT(r, n) ((n) == 1 ? MPI_Wait(requests + (r), MPI_STATUS_IGNORE) : MPI_Waitall(n, requests + (r), MPI_STATUSES_IGNORE))
#define WAIT(n) WAIT_AT(0, n)
#define START(r) (parts == 1 ? MPI_Start(requests + (r)) : MPI_Startall(parts, requests + (r)))
#define READY(r) START(r); for (int p = 0; p < 4; p++) MPI_Pready(p, requests[r])
#define WAIT_ALL(r) MPI_Waitall(1, requests + (r), MPI_STATUSES_IGNORE)
#define MOVE                                                                                   \
    EACH put ? MPI_Put(out + at[p], count[p], type, other, at[p], count[p], type, win)         \
             : MPI_Get(in + at[p], count[p], type, other, at[p], count[p], type, win)
#define FENCE MPI_Win_fence(0, win)
#define ACCESS MPI_Win_start(group, 0, win); MOVE; MPI_Win_complete(win)
#define EXPOSE MPI_Win_post(group, 0, win); MPI_Win_wait(win)
#define LOCK MPI_Win_lock(MPI_LOCK_SHARED, other, 0, win)
#define UNLOCK MPI_Win_unlock(other, win)
#define FLUSH MPI_Win_flush(other, win)

static int64_t now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000000LL + t.tv_nsec;
}

static void handshake(void) {
    if (first) MPI_Send(out, 0, MPI_BYTE, partner, 9, comm);
    MPI_Recv(in, 0, MPI_BYTE, partner, 9, comm, MPI_STATUS_IGNORE);
    if (!first) MPI_Send(out, 0, MPI_BYTE, partner, 9, comm);
}

#define TIME(of_first, of_second)                                \
    handshake();                                                 \
    nanos = -now();                                              \
    if (first) for (int i = 0; i < rounds; i++) { of_first; }    \
    else for (int i = 0; i < rounds; i++) { of_second; }         \
    nanos += now();                                              \
    handshake()
#define TIME_BOTH(calls) TIME(calls, calls)
#define IS(text) (strcmp(name, text) == 0)
#define IS_RMA(text) (strcmp(name + 3, text) == 0)

/* Returns this rank's nanoseconds for so many rounds, or -1 if there is no such loop. */
int64_t loops_time(const char *name, int rounds) {
    int64_t nanos = -1;
    int put = name[0] == 'p';
    if (IS("send_recv")) {
        TIME(SEND; RECV, RECV; SEND);
    } else if (IS("ssend_recv")) {
        TIME(SSEND; RECV, RECV; SSEND);
    } else if (IS("bsend_recv")) {
        static char room[1 << 20];
        void *detached;
        int bytes;
        MPI_Buffer_attach(room, sizeof room);
        TIME(BSEND; RECV, RECV; BSEND);
        MPI_Buffer_detach(&detached, &bytes);
    } else if (IS("rsend_recv")) {
        if (!first) IRECV(0);
        TIME(IRECV(0); RSEND; WAIT(parts), WAIT(parts); IRECV(0); RSEND);
        if (!first) {
            EACH MPI_Cancel(requests + p);
            WAIT(parts);
        }
    } else if (IS("probe_recv")) {
        MPI_Status status;
        TIME(SEND; PROBE; RECV, PROBE; RECV; SEND);
    } else if (IS("sendrecv")) {
        TIME(SENDRECV(partner, MPI_PROC_NULL); SENDRECV(MPI_PROC_NULL, partner),
             SENDRECV(MPI_PROC_NULL, partner); SENDRECV(partner, MPI_PROC_NULL));
    } else if (IS("isend_recv")) {
        TIME(ISEND(0); RECV; WAIT(parts), RECV; ISEND(0); WAIT(parts));
    } else if (IS("send_irecv")) {
        TIME(IRECV(0); SEND; WAIT(parts), IRECV(0); WAIT(parts); SEND);
    } else if (IS("isend_irecv")) {
        TIME(IRECV(0); ISEND(parts); WAIT(2 * parts), IRECV(0); WAIT(parts); ISEND(0); WAIT(parts));
    } else if (IS("persistent")) {
        EACH MPI_Recv_init(in + at[p], count[p], type, partner, 0, comm, requests + p);
        EACH MPI_Send_init(out + at[p], count[p], type, partner, 0, comm, requests + parts + p);
        TIME(START(0); START(parts); WAIT_AT(parts, parts); WAIT(parts),
             START(0); WAIT(parts); START(parts); WAIT_AT(parts, parts));
        for (int r = 0; r < 2 * parts; r++) MPI_Request_free(requests + r);
#if MPI_VERSION >= 4
    } else if (IS("partitioned")) {
        MPI_Precv_init(in, 4, count[0] / 4, type, partner, 5, comm, MPI_INFO_NULL, requests);
        MPI_Psend_init(out, 4, count[0] / 4, type, partner, 5, comm, MPI_INFO_NULL, requests + 1);
        TIME(START(0); READY(1); WAIT_ALL(1); WAIT_ALL(0), START(0); WAIT_ALL(0); READY(1); WAIT_ALL(1));
        for (int r = 0; r < 2; r++) MPI_Request_free(requests + r);
#endif
    } else if (IS("sendrecv_duplex")) {
        TIME_BOTH(SENDRECV(partner, partner));
    } else if (IS("isend_irecv_duplex") || IS("stream_duplex")) {
        TIME_BOTH(IRECV(0); ISEND(parts); WAIT(2 * parts));
    } else if (IS("stream")) {
        TIME(ISEND(0); WAIT(parts); MPI_Recv(in, 0, type, partner, 1, comm, MPI_STATUS_IGNORE),
             IRECV(0); WAIT(parts); MPI_Send(out, 0, type, partner, 1, comm));
    } else if (IS_RMA("_winfence")) {
        FENCE;
        TIME(MOVE; FENCE; FENCE, FENCE; MOVE; FENCE);
    } else if (IS_RMA("_winfence_duplex")) {
        FENCE;
        TIME_BOTH(MOVE; FENCE);
    } else if (IS_RMA("_startpost")) {
        TIME(ACCESS; EXPOSE, EXPOSE; ACCESS);
    } else if (IS_RMA("_startpost_duplex")) {
        TIME_BOTH(MPI_Win_post(group, 0, win); ACCESS; MPI_Win_wait(win));
    } else if (IS_RMA("_lock")) {
        TIME(LOCK; MOVE; UNLOCK, );
    } else {
        int64_t scratch[2] = {0, 0};
        if (first) LOCK;
        if (IS_RMA("_flush")) {
            TIME(MOVE; FLUSH, );
        } else if (IS("accumulate")) {
            TIME(EACH MPI_Accumulate(out + at[p], count[p], type, other, at[p], count[p], type, MPI_SUM, win); FLUSH, );
        } else if (IS("get_accumulate")) {
            TIME(EACH MPI_Get_accumulate(out + at[p], count[p], type, in + at[p], count[p], type, other, at[p], count[p], type, MPI_SUM, win); FLUSH, );
        } else if (IS("fetch_and_op")) {
            TIME(MPI_Fetch_and_op(out, scratch, type, other, 0, MPI_SUM, win); FLUSH, );
        } else if (IS("compare_and_swap")) {
            TIME(MPI_Compare_and_swap(out, out, scratch, type, other, 0, win); FLUSH, );
        }
        if (first) UNLOCK;
    }
    return nanos;
}

/* Packs or unpacks blocks of doubles. The block length is a constant in each loop, as it would be in an application. */
#define COPY(length) \
    for (int b = 0; b < blocks; b++) \
        for (int i = 0; i < (length); i++) to[(int64_t)b * to_stride + i] = from[(int64_t)b * from_stride + i]

void loops_copy(const double *restrict from, int from_stride, double *restrict to, int to_stride, int blocks, int block) {
    if (block == 1) COPY(1);
    else if (block == 4) COPY(4);
    else COPY(block);
}

void loops_nothing(void) {}
