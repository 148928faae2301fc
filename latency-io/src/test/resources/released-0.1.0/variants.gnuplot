# latency results, gnuplot format
# run: r90434e61ba274c39-1, launch 1, benchmark 1 of 2, 2 sizes, started 2027-01-02T15:30:49Z
# primitive: send_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 0 on node1, CPUs 0
# second: rank 1 on node1, CPUs 1
# both cpu: AMD EPYC
# both jvm: OpenJDK 64-Bit Server VM 25.0.3+9-LTS
# both latency: 0.1.0-SNAPSHOT
# both mpi: Open MPI v4.1.4
# both os: Linux 7.3.0-fc-v793 amd64
# both tuning: frequency governor unknown; turbo unknown; C-states wake in up to 1 us; power policy unknown; NUMA one node; virtualisation guest; IOMMU off; huge pages madvise; clock source tsc; locked memory 8388608; cross-memory attach allowed
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=0 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=interleaved, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 25
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.1360 us +/-2.47%
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               0.1678      0.1555      0.1964      0.0155      0.1638       19.94       48.85           6
1024            0.2700      0.2579      0.3178      0.0235      0.2605       22.03     3931.34           6
# ended


# latency results, gnuplot format
# run: r90434e61ba274c39-1, launch 1, benchmark 2 of 2, 2 sizes, started 2027-01-02T15:30:49Z
# primitive: ssend_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 0 on node1, CPUs 0
# second: rank 1 on node1, CPUs 1
# both cpu: AMD EPYC
# both jvm: OpenJDK 64-Bit Server VM 25.0.3+9-LTS
# both latency: 0.1.0-SNAPSHOT
# both mpi: Open MPI v4.1.4
# both os: Linux 7.3.0-fc-v793 amd64
# both tuning: frequency governor unknown; turbo unknown; C-states wake in up to 1 us; power policy unknown; NUMA one node; virtualisation guest; IOMMU off; huge pages madvise; clock source tsc; locked memory 8388608; cross-memory attach allowed
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=0 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=interleaved, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 25
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.3062 us +/-18.24%
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               0.3191      0.3170      0.3212      0.0018      0.3196        0.82       25.03           6
1024            0.3788      0.3537      0.4269      0.0287      0.3718       14.80     2753.90           6
# finding: ping-pong at 8 B: send_recv wins; ssend_recv takes 1.95 times as long (1.61 to 2.46).
# finding: ping-pong at 1024 B: tie between send_recv and ssend_recv.
# ended
