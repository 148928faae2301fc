# latency results, gnuplot format
# run: r1-1, launch 1, benchmark 1 of 1, 2 sizes, started 1970-01-01T00:00:00Z
# process: r1
# description: a, "text"
# primitive: send_recv
# pattern: ping-pong (a time is half a round trip)
# datatype: byte (1 B)
# communicator: world
# binding: ffm
# first: rank 0 on alpha, CPUs 0
# second: rank 1 on beta, CPUs 1
# both mpi: Some MPI 1
# first os: A
# second os: B
# both variables: UCX_TLS=rc,sm
# settings: hints={a=1, b=2}, overlap=true, segments=2, tail=true
# clock_cost_ns: 20
# control_arithmetic_us: 1.1
# control_copy_us: 0.7
# transport: tcp
# zero-byte latency: 0.1250 us
# floor: unknown between hosts, where the control can't see the network's load
# note: A note.
# warning: A warning.
# mb_per_s is 10^6 bytes a second at the median time. ci95_pct is the median's 95% interval within this launch; launches differ more.
# bytes         avg_us      min_us      max_us   stddev_us   median_us    ci95_pct    mb_per_s     samples  compute_us together_us  hidden_pct      p50_us      p90_us      p99_us     p999_us    worst_us tail_rounds
1100            6.0000      1.0000     15.0000      4.0825      5.5000       63.64      200.00          10      5.0000      8.0000        50.0      5.0000      6.0000      7.0000         NaN      9.0000         500
2            2000.0000   2000.0000   2000.0000         NaN   2000.0000         NaN    0.001000           1      5.0000      8.0000        50.0      5.0000      6.0000      7.0000         NaN      9.0000         500  # spoilt: lost_core
# disturbed: a JVM collection fell inside a sample, which may raise avg and max, at bytes [1100]
# samples set aside: 3 since a rank lost its core, 20 since the rounds had not settled
# no verdict: the rows at bytes [2] are spoilt, since a rank lost its core. Their times are not MPI's; latency doctor shows what else uses the machine.
# finding: 2 to 1100 bytes: start-up 0.500 us, then 200 MB/s.
# finding: The machine changed state once: the control's arithmetic took 2.00 us instead of 1.10. 4 samples were set aside, and all rows are of one state.
# ended
