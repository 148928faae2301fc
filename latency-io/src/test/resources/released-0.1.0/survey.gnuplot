# latency results, gnuplot format
# run: r098c5c2ec6b59c84-1, launch 1, benchmark 1 of 3, 1 size, started 2027-01-02T15:30:58Z
# primitive: send_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 1 on node1, CPUs 0-1
# second: rank 2 on node1, CPUs 0-1
# both cpu: AMD EPYC
# both jvm: OpenJDK 64-Bit Server VM 25.0.3+9-LTS
# both latency: 0.1.0-SNAPSHOT
# both mpi: Open MPI v4.1.4
# both os: Linux 7.3.0-fc-v793 amd64
# both tuning: frequency governor unknown; turbo unknown; C-states wake in up to 1 us; power policy unknown; NUMA one node; virtualisation guest; IOMMU off; huge pages madvise; clock source tsc; locked memory 8388608; cross-memory attach allowed
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=0 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=all pairs, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 26
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.3954 us +/-28.87%
# warning: A rank is not bound to a core, so the system may move it while it measures. Bind the ranks, as mpirun --bind-to core does.
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               0.4154      0.4114      0.4169      0.0021      0.4162        1.16       19.22           6
# ended


# latency results, gnuplot format
# run: r098c5c2ec6b59c84-1, launch 1, benchmark 2 of 3, 1 size, started 2027-01-02T15:30:59Z
# primitive: send_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 0 on node1, CPUs 0-1
# second: rank 2 on node1, CPUs 0-1
# both cpu: AMD EPYC
# both jvm: OpenJDK 64-Bit Server VM 25.0.3+9-LTS
# both latency: 0.1.0-SNAPSHOT
# both mpi: Open MPI v4.1.4
# both os: Linux 7.3.0-fc-v793 amd64
# both tuning: frequency governor unknown; turbo unknown; C-states wake in up to 1 us; power policy unknown; NUMA one node; virtualisation guest; IOMMU off; huge pages madvise; clock source tsc; locked memory 8388608; cross-memory attach allowed
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=0 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=all pairs, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 26
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.1398 us +/-1.50%
# warning: A rank is not bound to a core, so the system may move it while it measures. Bind the ranks, as mpirun --bind-to core does.
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               0.1737      0.1580      0.2150      0.0217      0.1668       28.84       47.95           6
# ended


# latency results, gnuplot format
# run: r098c5c2ec6b59c84-1, launch 1, benchmark 3 of 3, 1 size, started 2027-01-02T15:30:59Z
# primitive: send_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 0 on node1, CPUs 0-1
# second: rank 1 on node1, CPUs 0-1
# both cpu: AMD EPYC
# both jvm: OpenJDK 64-Bit Server VM 25.0.3+9-LTS
# both latency: 0.1.0-SNAPSHOT
# both mpi: Open MPI v4.1.4
# both os: Linux 7.3.0-fc-v793 amd64
# both tuning: frequency governor unknown; turbo unknown; C-states wake in up to 1 us; power policy unknown; NUMA one node; virtualisation guest; IOMMU off; huge pages madvise; clock source tsc; locked memory 8388608; cross-memory attach allowed
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=0 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=all pairs, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 25
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.1409 us +/-3.86%
# warning: A rank is not bound to a core, so the system may move it while it measures. Bind the ranks, as mpirun --bind-to core does.
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               0.2041      0.1583      0.3683      0.0839      0.1602      129.86       49.93           6
# ended


# latency results, gnuplot format
# run: r098c5c2ec6b59c84-2, launch 1, benchmark 1 of 2, 1 size, started 2027-01-02T15:30:59Z
# primitive: send_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 1 on node1, CPUs 0-1
# second: rank 2 on node1, CPUs 0-1
# both cpu: AMD EPYC
# both jvm: OpenJDK 64-Bit Server VM 25.0.3+9-LTS
# both latency: 0.1.0-SNAPSHOT
# both mpi: Open MPI v4.1.4
# both os: Linux 7.3.0-fc-v793 amd64
# both tuning: frequency governor unknown; turbo unknown; C-states wake in up to 1 us; power policy unknown; NUMA one node; virtualisation guest; IOMMU off; huge pages madvise; clock source tsc; locked memory 8388608; cross-memory attach allowed
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=0 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=all pairs, again alone, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 27
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.1390 us +/-67.57%
# warning: A rank is not bound to a core, so the system may move it while it measures. Bind the ranks, as mpirun --bind-to core does.
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               0.1644      0.1567      0.1783      0.0095      0.1593       11.96       50.22           6
# ended


# latency results, gnuplot format
# run: r098c5c2ec6b59c84-2, launch 1, benchmark 2 of 2, 1 size, started 2027-01-02T15:30:59Z
# primitive: send_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 0 on node1, CPUs 0-1
# second: rank 1 on node1, CPUs 0-1
# both cpu: AMD EPYC
# both jvm: OpenJDK 64-Bit Server VM 25.0.3+9-LTS
# both latency: 0.1.0-SNAPSHOT
# both mpi: Open MPI v4.1.4
# both os: Linux 7.3.0-fc-v793 amd64
# both tuning: frequency governor unknown; turbo unknown; C-states wake in up to 1 us; power policy unknown; NUMA one node; virtualisation guest; IOMMU off; huge pages madvise; clock source tsc; locked memory 8388608; cross-memory attach allowed
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=0 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=all pairs, again alone, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 26
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.1147 us +/-764.74%
# warning: A rank is not bound to a core, so the system may move it while it measures. Bind the ranks, as mpirun --bind-to core does.
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               0.1630      0.1272      0.2490      0.0530      0.1321       88.52       60.56           6
# finding: No pair of the 3 is slow beside the others.
# ended
