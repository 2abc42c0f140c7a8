#!/bin/sh
# Unpacks Debian 13's Dovecot 2.4 and rspamc into /opt/debian13, where the tests run them in a
# chroot. It needs mmdebstrap, and uses the mirror that this machine's apt has for Debian.
set -eu
tree=/opt/debian13
[ ! -d "$tree" ] || exit 0
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
[ -n "$mirror" ] || { echo "$0: apt has no Debian mirror; run apt-get update" >&2; exit 1; }
rm -rf --one-file-system "$tree.partial"
mmdebstrap --variant=extract \
  --include=base-files,coreutils,dash,dovecot-imapd,dovecot-sieve,python3-yaml,rspamd \
  trixie "$tree.partial" "$mirror"
touch "$tree.partial/etc/passwd" "$tree.partial/etc/group"
mkdir -p "$tree.partial/usr/local/bin" "$tree.partial/var/lib/dovecot"
echo '127.0.0.1 localhost' >"$tree.partial/etc/hosts"
mv "$tree.partial" "$tree"
