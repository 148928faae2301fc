package org.latencysuite.ffm;

import org.jspecify.annotations.Nullable;

/** The constants of {@code mpi.h}, with one column for each {@link Abi}: Open MPI, MPICH, standard. */
enum Constant {
    MPI_COMM_WORLD("ompi_mpi_comm_world", 0x44000000, 0x101),
    MPI_COMM_SELF("ompi_mpi_comm_self", 0x44000001, 0x102),
    MPI_COMM_NULL("ompi_mpi_comm_null", 0x04000000, 0x100),
    MPI_INFO_NULL("ompi_mpi_info_null", 0x1c000000, 0x130),
    MPI_ERRORS_RETURN("ompi_mpi_errors_return", 0x54000001, 0x143),
    MPI_BYTE("ompi_mpi_byte", 0x4c00010d, 0x247),
    MPI_CHAR("ompi_mpi_char", 0x4c000101, 0x243),
    MPI_INT("ompi_mpi_int", 0x4c000405, 0x209),
    MPI_INT64_T("ompi_mpi_int64_t", 0x4c00083a, 0x258),
    MPI_FLOAT("ompi_mpi_float", 0x4c00040a, 0x210),
    MPI_DOUBLE("ompi_mpi_double", 0x4c00080b, 0x214),
    MPI_SUM("ompi_mpi_op_sum", 0x58000003, 0x21),
    MPI_PROD("ompi_mpi_op_prod", 0x58000004, 0x24),
    MPI_MIN("ompi_mpi_op_min", 0x58000002, 0x22),
    MPI_MAX("ompi_mpi_op_max", 0x58000001, 0x23),
    MPI_IN_PLACE(1, -1, 1),
    MPI_PROC_NULL(-2, -1, -3),
    MPI_LOCK_SHARED(2, 235, 302),
    MPI_ORDER_C(0, 56, 12),
    MPI_STATUS_IGNORE(0, 1, 0),
    MPI_STATUSES_IGNORE(0, 1, 0),
    MPI_ERRCODES_IGNORE(0, 0, 0),
    MPI_THREAD_SINGLE(0, 0, 0),
    MPI_T_BIND_NO_OBJECT(0, 9700, 1),
    MPI_MODE_WRONLY(4, 4, 256);

    private final @Nullable String openMpiSymbol;
    private final int openMpi;
    private final int mpich;
    private final int standard;

    Constant(String openMpiSymbol, int mpich, int standard) {
        this(openMpiSymbol, 0, mpich, standard);
    }

    Constant(int openMpi, int mpich, int standard) {
        this(null, openMpi, mpich, standard);
    }

    Constant(@Nullable String openMpiSymbol, int openMpi, int mpich, int standard) {
        this.openMpiSymbol = openMpiSymbol;
        this.openMpi = openMpi;
        this.mpich = mpich;
        this.standard = standard;
    }

    /** Returns the value in the loaded library. */
    long value() {
        return switch (Calls.ABI) {
            case OPEN_MPI ->
                openMpiSymbol == null ? openMpi : Calls.symbol(openMpiSymbol).address();
            case MPICH -> mpich;
            case STANDARD -> standard;
        };
    }

    /** Returns the value as a C expression, so that it can be checked against a header. */
    String inC(Abi abi) {
        return switch (abi) {
            case OPEN_MPI -> openMpiSymbol == null ? Integer.toString(openMpi) : "&" + openMpiSymbol;
            case MPICH -> Integer.toString(mpich);
            case STANDARD -> Integer.toString(standard);
        };
    }
}
