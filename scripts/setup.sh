# Finds or installs what the checkout needs. Sourced by the other scripts, which set $root.
# shellcheck shell=bash disable=SC2154

tools=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/latency

say() { echo "latency: $*" >&2; }

die() {
  say "$@"
  exit 1
}

# Says what is about to be installed, and on a terminal asks first.
agree() {
  say "$1 is missing. It can be installed with: $2"
  if [[ -t 0 && -t 2 ]]; then
    local answer
    read -r -p "Install it now? [Y/n] " answer && [[ $answer != [nN]* ]] || die "Nothing was installed."
  else
    say "Installing it now."
  fi
}

# apt_install WHAT PACKAGE...
apt_install() {
  local what=$1 sudo=()
  shift
  command -v apt-get >/dev/null ||
    die "$what is missing. Install it with your package manager; Debian's packages are: $*"
  local command="apt-get update && apt-get install -y --no-install-recommends $*"
  if ((EUID != 0)); then
    command="sudo sh -c '$command'"
    sudo=(sudo)
    if ! command -v sudo >/dev/null || { [[ ! -t 0 ]] && ! sudo -n true 2>/dev/null; }; then
      die "$what is missing, and installing it needs root. Run: $command"
    fi
  fi
  agree "$what" "$command"
  "${sudo[@]}" apt-get -qq update >&2 || true # One unreachable source needn't stop the others.
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "$@" \
    </dev/null >/dev/null || die "That failed. Run it by hand: $command"
}

# conda_install WHAT FOLDER PACKAGE...
conda_install() {
  local what=$1 command=(micromamba create -q -y -p "$2" --override-channels -c conda-forge "${@:3}") shown
  shown=$(printf '%q ' "${command[@]}")
  command -v micromamba >/dev/null || die "$what is missing. Install it, or install micromamba and run: $shown"
  agree "$what" "$shown"
  "${command[@]}" </dev/null >/dev/null || die "That failed. Run it by hand: $shown"
}

# Sets $jdk to a JDK of version 25 or later, without starting any JVM.
find_jdk() {
  local line
  is_jdk() {
    [[ -x $1/bin/javac && -r $1/release ]] || return 1
    while read -r line; do
      [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 25)) && jdk=$1 && return
    done <"$1/release"
    return 1
  }
  local place
  for place in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "$tools/jdk/lib/jvm"; do
    is_jdk "$place" && return
  done
  place=$(command -v javac) && place=$(readlink -f "$place") && is_jdk "${place%/bin/javac}"
}

need_jdk() {
  find_jdk && return
  if apt-cache show openjdk-25-jdk-headless >/dev/null 2>&1; then
    apt_install "A JDK 25" openjdk-25-jdk-headless
  elif grep -qsE '^(1[3-9]|.*/sid)' /etc/debian_version && ! command -v micromamba >/dev/null; then
    apt_install "A JDK 25" openjdk-25-jdk-headless # The package lists may only be out of date.
  else
    conda_install "A JDK 25 (name one in JAVA_HOME if you have it)" "$tools/jdk" 'openjdk=25'
  fi
  find_jdk || die "There is still no JDK 25. Name one in JAVA_HOME."
}

need_mpi() { command -v mpirun >/dev/null || apt_install "Open MPI" openmpi-bin libopenmpi-dev; }

need_maven() { command -v mvn >/dev/null || apt_install Maven maven; }

# Runs Maven on $jdk, without the warnings that its own libraries cause there. An array named wrapper goes in front.
maven() {
  (cd "$root" && JAVA_HOME=$jdk MAVEN_OPTS="--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow \
    -XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${MAVEN_OPTS:-}" ${wrapper[@]+"${wrapper[@]}"} mvn --batch-mode --no-transfer-progress "$@")
}

need_other_mpis() {
  local package
  for package in openmpi=5.0.11 mpich=5.0.2 mvapich=4.1 impi_rt=2021.17; do
    [[ -x $tools/mpi/${package%=*}/bin/mpirun ]] || conda_install "$package" "$tools/mpi/${package%=*}" "$package"
  done
}
