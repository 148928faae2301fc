# latency results, gnuplot format
# run: r59d58ec9162476ce-1, launch 1, benchmark 1 of 3, 1 size, started 2027-01-02T15:30:51Z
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
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=1 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=2 pairs in step, fixed_rounds=3, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 25
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 2.1291 us +/-75.84%
# warning: A rank is not bound to a core, so the system may move it while it measures. Bind the ranks, as mpirun --bind-to core does.
# warning: A host has more measuring ranks than CPUs, so the times are those of sharing them. Take fewer pairs, or more hosts.
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               2.2194      2.1065      2.6488      0.2120      2.1340       24.13       3.749           6
# ended


# latency results, gnuplot format
# run: r59d58ec9162476ce-1, launch 1, benchmark 2 of 3, 1 size, started 2027-01-02T15:30:51Z
# primitive: send_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 2 on node1, CPUs 0-1
# second: rank 3 on node1, CPUs 0-1
# both cpu: AMD EPYC
# both jvm: OpenJDK 64-Bit Server VM 25.0.3+9-LTS
# both latency: 0.1.0-SNAPSHOT
# both mpi: Open MPI v4.1.4
# both os: Linux 7.3.0-fc-v793 amd64
# both tuning: frequency governor unknown; turbo unknown; C-states wake in up to 1 us; power policy unknown; NUMA one node; virtualisation guest; IOMMU off; huge pages madvise; clock source tsc; locked memory 8388608; cross-memory attach allowed
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=1 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=2 pairs in step, fixed_rounds=3, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 26
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 2.1732 us +/-70.05%
# warning: A rank is not bound to a core, so the system may move it while it measures. Bind the ranks, as mpirun --bind-to core does.
# warning: A host has more measuring ranks than CPUs, so the times are those of sharing them. Take fewer pairs, or more hosts.
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               2.2266      2.0963      2.6505      0.2099      2.1483       23.38       3.724           6
# ended


# latency results, gnuplot format
# run: r59d58ec9162476ce-1, launch 1, benchmark 3 of 3, 1 size, started 2027-01-02T15:30:51Z
# primitive: send_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 0 on node1, CPUs 0-1
# second: rank 3 on node1, CPUs 0-1
# both cpu: AMD EPYC
# both jvm: OpenJDK 64-Bit Server VM 25.0.3+9-LTS
# both latency: 0.1.0-SNAPSHOT
# both mpi: Open MPI v4.1.4
# both os: Linux 7.3.0-fc-v793 amd64
# both tuning: frequency governor unknown; turbo unknown; C-states wake in up to 1 us; power policy unknown; NUMA one node; virtualisation guest; IOMMU off; huge pages madvise; clock source tsc; locked memory 8388608; cross-memory attach allowed
# both variables: OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_mpi_yield_when_idle=1 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_osc=^ucx
# settings: buffers=reused, company=sum of 2 pairs, fixed_rounds=3, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 25
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# note: The bandwidth is all pairs' bytes over the slowest pair's time. A time is that between messages of all pairs together, not that of any one message.
# warning: A rank is not bound to a core, so the system may move it while it measures. Bind the ranks, as mpirun --bind-to core does.
# warning: A host has more measuring ranks than CPUs, so the times are those of sharing them. Take fewer pairs, or more hosts.
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
8               1.1147      1.0558      1.3253      0.1040      1.0745       23.33       7.445           6
# ended
