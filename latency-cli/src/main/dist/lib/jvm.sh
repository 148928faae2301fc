# How the command's JVM is started, from a checkout and from the archive alike. The ranks inherit these options.
# shellcheck shell=bash

jvm_options=(
  --enable-native-access=ALL-UNNAMED
  # No collector threads beside a bound rank, and a young generation that stays in the cache.
  -XX:+UseSerialGC -Xms24m -Xmn8m
  # Spares every return from MPI a memory fence, which is 3% of a short message.
  -XX:+UseSystemMemoryBarrier
  # Leaves no file in /tmp, and keeps the JVM's own warnings out of the results.
  -XX:+PerfDisableSharedMem -Xlog:disable '-Xlog:all=warning,aot*=off,cds*=off:stderr'
)
# The compiler shares a rank's one core, and would spend longer on the code for starting up than that code runs.
# So a method is first compiled after 2048 calls, not 256, and what no timed loop uses much later still.
jvm_options+=(-XX:Tier0InvokeNotifyFreqLog=11 -XX:Tier0BackedgeNotifyFreqLog=13 -XX:CompileCommand=quiet)
for code in picocli.\* jdk.internal.{classfile,constant,jimage}.\*; do
  jvm_options+=("-XX:CompileCommand=CompileThresholdScaling,$code::*,30.0")
done
# Inlined into their callers, these would be compiled again for every primitive, and Gson alone for 0.2 s.
for code in org.latencysuite.internal.{team.Team,sampling.LoopTemplate\*} com.google.gson.\*; do
  jvm_options+=("-XX:CompileCommand=dontinline,$code::*")
done

# Under ulimit -v, as on login nodes, what a JVM only reserves counts too: by default half the limit for its heap, 1 GiB
# for classes, and 64 MiB for each thread's malloc arena. That leaves no room for MPI, least of all for Intel's.
# Results record none of these settings.
memory_options=()
address_space_kib=$(ulimit -v)
if [[ $address_space_kib != unlimited ]]; then
  memory_options=("-XX:ErgoHeapSizeLimit=$((address_space_kib / 8))k" -XX:CompressedClassSpaceSize=64m)
  jvm_options+=("${memory_options[@]}")
  export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-2}
fi

# require_ulimit OPTION KIB: a JVM that can't start blames something else, on standard output, and leaves a crash report.
require_ulimit() {
  local limit
  limit=$(ulimit "$1")
  [[ $limit == unlimited ]] || ((limit >= $2)) || {
    echo "latency: ulimit $1 $limit leaves too little memory for Java and MPI. Raise it to $2 or more, or run on a compute node." >&2
    exit 1
  }
}
require_ulimit -v 1100000
require_ulimit -d 200000

# Sets $rank_number if a launcher started this process as a rank. The class RankVariables follows the same rules.
is_rank() {
  local pmi=${PMI_RANK:-${PMI_ID:-}} pmix=${PMIX_RANK:-} slurm=''
  [[ ! $pmix && ${SLURM_STEP_NUM_TASKS:-1} == 1 ]] || slurm=${SLURM_PROCID:-}
  [[ ${PMIX_NAMESPACE:-} != slurm* ]] || pmix=''
  # What is typed into the shell of srun --pty has a task's variables, and unlike a task, the shell's terminal.
  if [[ ${SLURM_PTY_PORT:-} && ${SLURM_TASK_PID:-} != "$$" ]] && (: </dev/tty) 2>/dev/null; then
    slurm=''
    [[ ${MPI_LOCALRANKID:-} ]] || pmi=''
  fi
  for rank_number in "${OMPI_COMM_WORLD_RANK:-}" "${MV2_COMM_WORLD_RANK:-}" "${FLUX_TASK_RANK:-}" "${PALS_RANKID:-}" \
    "${JSM_NAMESPACE_RANK:-}" "$pmi" "$pmix" "$slurm"; do
    [[ ! $rank_number ]] || return 0
  done
  return 1
}

# run_latency JAVA_HOME FOLDER_OF_JARS THIS_COMMAND ARGUMENT...
run_latency() {
  [[ -t 2 && ${TERM:-dumb} != dumb ]] && ! is_rank && jvm_options+=(-Dlatency.terminal=true)
  # In the C locale, as in batch jobs and containers, Java would lose every accent in a description or a file name.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
  # These load no MPI, and may read large files.
  [[ $address_space_kib != unlimited && ${4:-} =~ ^(report|compare)$ ]] &&
    jvm_options+=("-XX:ErgoHeapSizeLimit=$((address_space_kib / 4))k")
  if [[ -f $2/rank.aot ]] && is_rank; then
    jvm_options+=("-XX:AOTCache=$2/rank.aot")
  elif [[ -f $2/rank.aot && -f $2/launcher.aot ]]; then
    jvm_options+=("-XX:AOTCache=$2/launcher.aot" "-Dlatency.rank.option=-XX:AOTCache=$2/rank.aot")
  fi
  exec "$1/bin/java" "${jvm_options[@]}" "-Dlatency.command=$3" -cp "$2/latency-cli.jar:$2/lib/*" \
    org.latencysuite.cli.Main "${@:4}"
}
