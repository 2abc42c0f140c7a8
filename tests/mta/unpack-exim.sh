#!/bin/sh
# Unpacks Debian's Exim into /opt/exim4 for the tests, since its package conflicts with Postfix.
set -eu
cd "$(mktemp -d)"
apt-get download exim4-daemon-heavy
dpkg -x exim4-daemon-heavy_*.deb /opt/exim4
libraries=$(dpkg -f exim4-daemon-heavy_*.deb Depends | tr , '\n' | awk '/^ *lib/ {print $1}')
# shellcheck disable=SC2086
apt-get install -y --no-install-recommends $libraries
getent passwd Debian-exim >/dev/null || useradd --system --user-group Debian-exim
rm -r "$PWD"
