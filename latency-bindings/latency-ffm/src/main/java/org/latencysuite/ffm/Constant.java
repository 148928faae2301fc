package org.latencysuite.ffm;

import org.jspecify.annotations.Nullable;

/** The constants of {@code mpi.h}, with one column for each {@link Abi}: Open MPI, MPICH, standard. */
enum Constant {
    MPI_COMM_WORLD("ompi_mpi_comm_world", 0x44000000, 0x101),
    MPI_COMM_SELF("ompi_mpi_comm_self", 0x44000001, 0x102),
    MPI_COMM_NULL("ompi_mpi_comm_null", 0x4000000, 0x100),
    MPI_GROUP_EMPTY("ompi_mpi_group_empty", 0x48000000, 0x109),
    MPI_GROUP_NULL("ompi_mpi_group_null", 0x8000000, 0x108),
    MPI_INFO_NULL("ompi_mpi_info_null", 0x1c000000, 0x130),
    MPI_INFO_ENV("ompi_mpi_info_env", 0x5c000001, 0x131),
    MPI_REQUEST_NULL("ompi_request_null", 0x2c000000, 0x180),
    MPI_MESSAGE_NULL("ompi_message_null", 0x2c000000, 0x128),
    MPI_MESSAGE_NO_PROC("ompi_message_no_proc", 0x6c000000, 0x129),
    MPI_WIN_NULL("ompi_mpi_win_null", 0x20000000, 0x110),
    MPI_FILE_NULL("ompi_mpi_file_null", 0x0, 0x118),
    MPI_OP_NULL("ompi_mpi_op_null", 0x18000000, 0x20),
    MPI_DATATYPE_NULL("ompi_mpi_datatype_null", 0xc000000, 0x200),
    MPI_ERRHANDLER_NULL("ompi_mpi_errhandler_null", 0x14000000, 0x140),
    MPI_ERRORS_RETURN("ompi_mpi_errors_return", 0x54000001, 0x143),
    MPI_ERRORS_ARE_FATAL("ompi_mpi_errors_are_fatal", 0x54000000, 0x141),

    MPI_BYTE("ompi_mpi_byte", 0x4c00010d, 0x247),
    MPI_PACKED("ompi_mpi_packed", 0x4c00010f, 0x207),
    MPI_CHAR("ompi_mpi_char", 0x4c000101, 0x243),
    MPI_SIGNED_CHAR("ompi_mpi_signed_char", 0x4c000118, 0x244),
    MPI_UNSIGNED_CHAR("ompi_mpi_unsigned_char", 0x4c000102, 0x245),
    MPI_SHORT("ompi_mpi_short", 0x4c000203, 0x208),
    MPI_UNSIGNED_SHORT("ompi_mpi_unsigned_short", 0x4c000204, 0x20c),
    MPI_INT("ompi_mpi_int", 0x4c000405, 0x209),
    MPI_UNSIGNED("ompi_mpi_unsigned", 0x4c000406, 0x20d),
    MPI_LONG("ompi_mpi_long", 0x4c000807, 0x20a),
    MPI_UNSIGNED_LONG("ompi_mpi_unsigned_long", 0x4c000808, 0x20e),
    MPI_LONG_LONG("ompi_mpi_long_long_int", 0x4c000809, 0x20b),
    MPI_UNSIGNED_LONG_LONG("ompi_mpi_unsigned_long_long", 0x4c000819, 0x20f),
    MPI_FLOAT("ompi_mpi_float", 0x4c00040a, 0x210),
    MPI_DOUBLE("ompi_mpi_double", 0x4c00080b, 0x214),
    MPI_LONG_DOUBLE("ompi_mpi_long_double", 0x4c00100c, 0x220),
    MPI_INT8_T("ompi_mpi_int8_t", 0x4c000137, 0x240),
    MPI_INT16_T("ompi_mpi_int16_t", 0x4c000238, 0x248),
    MPI_INT32_T("ompi_mpi_int32_t", 0x4c000439, 0x250),
    MPI_INT64_T("ompi_mpi_int64_t", 0x4c00083a, 0x258),
    MPI_UINT8_T("ompi_mpi_uint8_t", 0x4c00013b, 0x241),
    MPI_UINT16_T("ompi_mpi_uint16_t", 0x4c00023c, 0x249),
    MPI_UINT32_T("ompi_mpi_uint32_t", 0x4c00043d, 0x251),
    MPI_UINT64_T("ompi_mpi_uint64_t", 0x4c00083e, 0x259),
    MPI_C_BOOL("ompi_mpi_c_bool", 0x4c00013f, 0x238),
    MPI_C_FLOAT_COMPLEX("ompi_mpi_c_float_complex", 0x4c000840, 0x212),
    MPI_C_DOUBLE_COMPLEX("ompi_mpi_c_double_complex", 0x4c001041, 0x216),
    MPI_AINT("ompi_mpi_aint", 0x4c000843, 0x201),
    MPI_COUNT("ompi_mpi_count", 0x4c000845, 0x202),
    MPI_OFFSET("ompi_mpi_offset", 0x4c000844, 0x203),
    MPI_2INT("ompi_mpi_2int", 0x4c000816, 0x22b),
    MPI_FLOAT_INT("ompi_mpi_float_int", 0x8c000000, 0x228),
    MPI_DOUBLE_INT("ompi_mpi_double_int", 0x8c000001, 0x229),
    MPI_LONG_INT("ompi_mpi_long_int", 0x8c000002, 0x22a),

    MPI_SUM("ompi_mpi_op_sum", 0x58000003, 0x21),
    MPI_PROD("ompi_mpi_op_prod", 0x58000004, 0x24),
    MPI_MIN("ompi_mpi_op_min", 0x58000002, 0x22),
    MPI_MAX("ompi_mpi_op_max", 0x58000001, 0x23),
    MPI_LAND("ompi_mpi_op_land", 0x58000005, 0x30),
    MPI_BAND("ompi_mpi_op_band", 0x58000006, 0x28),
    MPI_LOR("ompi_mpi_op_lor", 0x58000007, 0x31),
    MPI_BOR("ompi_mpi_op_bor", 0x58000008, 0x29),
    MPI_LXOR("ompi_mpi_op_lxor", 0x58000009, 0x32),
    MPI_BXOR("ompi_mpi_op_bxor", 0x5800000a, 0x2a),
    MPI_MINLOC("ompi_mpi_op_minloc", 0x5800000b, 0x38),
    MPI_MAXLOC("ompi_mpi_op_maxloc", 0x5800000c, 0x39),
    MPI_REPLACE("ompi_mpi_op_replace", 0x5800000d, 0x3c),
    MPI_NO_OP("ompi_mpi_op_no_op", 0x5800000e, 0x3d),

    MPI_SUCCESS(0, 0, 0),
    MPI_ANY_SOURCE(-1, -2, -1),
    MPI_ANY_TAG(-1, -1, -2),
    MPI_PROC_NULL(-2, -1, -3),
    MPI_ROOT(-4, -3, -4),
    MPI_UNDEFINED(-32766, -32766, -32766),
    MPI_IN_PLACE(1, -1, 1),
    MPI_BOTTOM(0, 0, 0),
    MPI_STATUS_IGNORE(0, 1, 0),
    MPI_STATUSES_IGNORE(0, 1, 0),
    MPI_ERRCODES_IGNORE(0, 0, 0),

    MPI_THREAD_SINGLE(0, 0, 0),
    MPI_THREAD_FUNNELED(1, 1, 1024),
    MPI_THREAD_SERIALIZED(2, 2, 2048),
    MPI_THREAD_MULTIPLE(3, 3, 4096),
    MPI_COMM_TYPE_SHARED(0, 1, 221),
    MPI_TAG_UB(0, 0x64400001, 501),
    MPI_IDENT(0, 0, 201),
    MPI_CONGRUENT(1, 1, 202),
    MPI_SIMILAR(2, 2, 203),
    MPI_UNEQUAL(3, 3, 204),
    MPI_ORDER_C(0, 56, 12),
    MPI_ORDER_FORTRAN(1, 57, 15),
    MPI_T_BIND_NO_OBJECT(0, 9700, 1),

    MPI_LOCK_SHARED(2, 235, 302),
    MPI_LOCK_EXCLUSIVE(1, 234, 301),
    MPI_MODE_NOCHECK(1, 1024, 1024),
    MPI_MODE_NOSTORE(8, 2048, 8192),
    MPI_MODE_NOPUT(4, 4096, 4096),
    MPI_MODE_NOPRECEDE(2, 8192, 2048),
    MPI_MODE_NOSUCCEED(16, 16384, 16384),
    MPI_MODE_RDONLY(2, 2, 16),
    MPI_MODE_WRONLY(4, 4, 256),
    MPI_MODE_RDWR(8, 8, 32),
    MPI_MODE_CREATE(1, 1, 2);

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
