# latency results, gnuplot format
# run: r7e79cea6064b97e7-1, launch 1, benchmark 1 of 2, 2 sizes, started 2027-01-02T15:31:01Z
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
# settings: buffers=reused, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 24
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.3828 us +/-126.88%
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
2048            1.3286      1.1422      1.9899      0.3310      1.1840       68.07     1729.74           6
8192            3.5714      3.2235      4.4531      0.4456      3.4304       29.81     2388.03           6
# finding: 2048 to 4040 bytes: start-up 0.744 us, then 8405 MB/s.
# finding: 4041 to 8192 bytes: the time jumps by a factor of 2.47; start-up 2.885 us, then 16498 MB/s.
# ended


# latency results, gnuplot format
# run: r7e79cea6064b97e7-1, launch 1, benchmark 2 of 2, 2 sizes, started 2027-01-02T15:31:02Z
# primitive: accumulate
# pattern: one-way (a time is one completed operation)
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
# settings: buffers=reused, fixed_samples=6, pack=none, precision_pct=1.0, segments=1, time_per_size_ms=40.0, timing=batched, window=1
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples
# unsupported: accumulate of byte is unsupported: on rank 0, MPI adds only numbers of one type. Take int, double or a type made of one of them.
