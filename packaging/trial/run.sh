#!/bin/bash
# Usage, as root: packaging/trial/run.sh bookworm|trixie [FILE.deb [SCENARIO...]]
# Builds the package on a clean Debian, unless one is given, and one of a higher version to upgrade
# to. Then it boots that Debian under its own systemd, with no network but loopback, once for each
# scenario of scenarios.sh.
# It needs git, mmdebstrap and systemd-container, the Debian mirror of this machine, and PyPI.
# The trees are kept for the next run, in a folder that is printed at the end.
set -euo pipefail
suite=${1:?name a Debian release, such as bookworm}
package=${2:+$(realpath "$2")}
scenarios=("${@:3}")
[ $# -gt 2 ] || scenarios=(new_site getting_started taken_port first_release edited_first_release)
cd "$(dirname "$0")/../.."
work=${TMPDIR:-/var/tmp}/milterd-trial-$suite
first_release=3ecbbf4
[ -O "$work" ] || mkdir -m 700 "$work"
mkdir -p "$work/shared"

nspawn=(systemd-nspawn --quiet --register=no --keep-unit --timezone=off
  --bind="$work/shared:/trial")
export SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1

# Runs a script in a tree that is not booted, with this machine's network and trust in certificates.
prepare() {
  "${nspawn[@]}" --console=pipe --directory="$work/$1" --resolv-conf=bind-host \
    --bind-ro=/etc/ssl/certs/ca-certificates.crt:/run/host-certificates \
    --setenv=PIP_CERT=/run/host-certificates --setenv=DEBIAN_FRONTEND=noninteractive \
    --as-pid2 bash -ec "$2" </dev/null
}

# Usage: derive TREE PARENT SCRIPT
derive() {
  [ ! -d "$work/$1" ] || return 0
  rm -rf --one-file-system "$work/partial"
  cp -a "$work/$2" "$work/partial"
  prepare partial "$3"
  mv "$work/partial" "$work/$1"
}

make_clean_tree() {
  local mirror
  [ ! -d "$work/clean" ] || return 0
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
  rm -rf --one-file-system "$work/partial"
  mmdebstrap --variant=apt --include=dbus,systemd,systemd-sysv \
    --aptopt='APT::Install-Recommends "false"' "$suite" "$work/partial" "$mirror"
  echo mail.example.org >"$work/partial/etc/hostname"
  prepare partial 'apt-get update -qq'
  mv "$work/partial" "$work/clean"
}

share_sources() {
  rm -rf "$work"/shared/{checkout,first-release}
  mkdir "$work"/shared/{checkout,first-release}
  git ls-files -z --cached --others --exclude-standard | tar -c --null -T - |
    tar -x -C "$work/shared/checkout"
  git archive $first_release | tar -x -C "$work/shared/first-release"
}

# Usage: build_package NAME [VERSION]
build_package() {
  local set_version=
  [ $# -lt 2 ] || set_version="sed -i '/^__version__/s/=.*/= \"$2\"/' milterd/__init__.py"
  prepare compiler "cp -r /trial/checkout /tmp/ && cd /tmp/checkout
    $set_version
    chown -R nobody . && install -d -o nobody /var/cache/build
    runuser -u nobody -- env HOME=/var/cache/build make deb
    cp dist/milterd_*.deb /trial/$1"
}

# Whatever a scenario writes is lost at its end.
try() {
  local tree=clean
  [[ $1 != *first_release ]] || tree=first-release
  prepare $tree 'apt-get install -qq --download-only /trial/milterd.deb \
    curl dovecot-imapd dovecot-lmtpd dovecot-sieve postfix swaks xz-utils'
  echo "== $suite: $1"
  rm -f "$work/shared/passed"
  echo "$1" >"$work/shared/scenario"
  timeout 30m "${nspawn[@]}" --console=passive --directory="$work/$tree" --volatile=overlay \
    --private-network --boot \
    systemd.run=/trial/checkout/packaging/trial/scenarios.sh \
    systemd.run_success_action=poweroff systemd.run_failure_action=poweroff \
    >"$work/shared/boot.log" 2>&1 || true
  if [ ! -e "$work/shared/passed" ]; then
    tail -n 60 "$work/shared/$1.log" || true
    echo "$1 failed; the logs are in $work/shared" >&2
    exit 1
  fi
  grep '^ok: ' "$work/shared/$1.log"
}

make_clean_tree
share_sources
derive compiler clean 'apt-get install -qq make gcc libc6-dev python3-dev python3-venv'
if [[ ${scenarios[*]} = *first_release* ]]; then
  # This is the step of the first release's manual that needs the network.
  derive first-release compiler 'cd /trial/first-release
    python3 -m venv /opt/milterd && /opt/milterd/bin/pip install .'
fi
if [[ ${scenarios[*]} = *new_site* ]]; then build_package later.deb 99.0.0; fi
if [ -z "$package" ]; then
  build_package milterd.deb
elif [ ! "$package" -ef "$work/shared/milterd.deb" ]; then
  cp "$package" "$work/shared/milterd.deb"
fi
for scenario in "${scenarios[@]}"; do try "$scenario"; done
echo "All passed. To free the space: rm -r $work"
