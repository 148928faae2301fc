package org.latencysuite.io.read;

/** Made-up numbers in the layouts of other programs. */
final class PeerSamples {
    static final String JOB_LOG = """
            # OSU MPI Latency Test v7.2
            # Size          Latency (us)
            # Datatype: MPI_CHAR.
            1                       1.25
            2                       1.50
            # Datatype: MPI_INT.
            4                       1.75
            the solver's residuals:
            1   0.50
            8   0.25

            # OSU MPI Allreduce Latency Test v5.6.3
            # Size       Avg Latency(us)   Min Latency(us)   Max Latency(us)  Iterations  P99 Tail Lat(us)
            4                       6.50              6.00              7.00        1000              9.00

            # OSU OpenSHMEM Get Test v5.6.3
            # Size            Latency (us)
            4                         3.00

            # OSU MPI Barrier Latency Test v5.6.3
            # Avg Latency(us)
                         4.50

            # OSU MPI Bandwidth Test v7.5
            # Datatype: MPI_CHAR.
            # Size      Bandwidth (MB/s)     Transmit Size
            128                   256.00                64
            256                   250.00                64
            """;

    static final String IMB = """
            #    Intel(R) MPI Benchmarks 2019 Update 6, MPI-1 part
            # MPI_Datatype                   :   MPI_BYTE
            # Benchmarking Barrier
            # #processes = 4
             #repetitions  t_min[usec]  t_max[usec]  t_avg[usec]
                     1000         1.00         3.00         2.00
            # Benchmarking Reduce_scatter_block
            # #processes = 4
                   #bytes #repetitions  t_min[usec]  t_max[usec]  t_avg[usec]
                        8         1000         3.00         4.00         3.50
               1073741824 out-of-mem.; needed X=   5.001 GB; use flag "-mem X"
            # All processes entering MPI_Finalize
            #    Intel(R) MPI Benchmarks 2019 Update 6, MPI-2 part
            # Benchmarking Unidir_Put
            # #processes = 2
            #    MODE: AGGREGATE
                   #bytes #repetitions      t[usec]   Mbytes/sec
                        4         1000         3.00         1.33
            #-----------------------------------------------------
            #    MODE: NON-AGGREGATE
                   #bytes #repetitions      t[usec]   Mbytes/sec
                        4          100         5.00         0.80
            # All processes entering MPI_Finalize
            #    Intel(R) MPI Benchmarks 2019 Update 6, MPI-RMA part
            # Benchmarking Truly_passive_put
                   #bytes #repetitions t_pure[usec] t_ovrl[usec]
                        4          100         1.00         2.00
            # Benchmarking Bidir_get
            #    MODE: NON-AGGREGATE
                   #bytes #repetitions      t[usec]   Mbytes/sec
                        4          100         6.00         0.67
            # All processes entering MPI_Finalize
            """;

    static final String NETPIPE = """
                   1 30.036986   0.00000025
                  16 406.901042   0.00000030
            """;

    static final String C_SUITE = """
            #Receiver is a
            #Sender is b
            # Number of segments per message      : 1
            # Communication primitive: MPI_Send/MPI_Recv
            # MPI_COMM_WORLD, datatype MPI_INT
               16   124.05520  100.0  130.0  0.00012  0.00011  +/-  1.50000%
            """;

    private PeerSamples() {}
}
