# latency results, gnuplot format
# run: r83add0e024783561-1, launch 1, benchmark 1 of 2, 2 sizes, started 2027-01-02T15:30:46Z
# description: a "text", of mine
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
# settings: buffers=reused, fixed_samples=6, hints={no_locks=true}, overlap=true, pack=none, precision_pct=1.0, segments=1, tail=true, time_per_size_ms=40.0, timing=batched, window=1
# clock_cost_ns: 24
# first_exchange_us: 70.4
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.1410 us +/-18.34%
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples  compute_us together_us  hidden_pct      p50_us      p90_us      p99_us     p999_us    worst_us tail_rounds
8               0.1594      0.1461      0.1884      0.0149      0.1563       20.53       51.18           6      0.1452      0.2279        50.7      0.1705      0.2155      0.2655      0.3605    111.5515      100000
1024            0.2557      0.2381      0.3031      0.0236      0.2485       21.95     4119.99           6      0.2500      0.5062         0.0      0.2655      0.3055      0.3905      0.5660     46.0795       79317
# ended


# latency results, gnuplot format
# run: r83add0e024783561-1, launch 1, benchmark 2 of 2, 2 sizes, started 2027-01-02T15:30:47Z
# description: a "text", of mine
# primitive: stream
# pattern: stream (a time is a round divided by its window)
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
# settings: buffers=reused, fixed_samples=6, hints={no_locks=true}, overlap=true, pack=none, precision_pct=1.0, segments=1, tail=true, time_per_size_ms=40.0, timing=batched, window=4
# clock_cost_ns: 26
# first_exchange_us: 70.4
# layout: size 1, extent 1, data from 0 to 1
# transport: unknown, but not TCP
# zero-byte latency: 0.09386 us +/-1.01%
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples  compute_us together_us  hidden_pct  msgs_per_s      p50_us      p90_us      p99_us     p999_us    worst_us tail_rounds
8               0.3136      0.3028      0.3332      0.0106      0.3116        6.94       25.67           6      0.2989      0.5010        36.6     3209293      0.3305      0.3908      0.4358      2.1258     19.1678       33258
1024            0.6955      0.6094      0.8725      0.0919      0.6789       28.53     1508.40           6      0.5941      1.1352        23.2     1473048      0.6313      0.7938      0.9543     12.3758    305.4078       16928
# ended
