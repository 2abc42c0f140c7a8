#!/bin/bash
# Usage: packaging/build-deb.sh [EXTRA,EXTRA]
# Builds dist/milterd_VERSION_ARCH.deb for this Debian release and processor type. It needs PyPI,
# but not root. The package holds a virtual environment on Debian's Python, with every library.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

python=$(readlink -f /usr/bin/python3)
if ! "$python" -c 'import ensurepip' 2>/dev/null; then
  echo "$0: first run: apt install gcc libc6-dev python3-dev python3-venv" >&2
  exit 1
fi
unset PYTHONPATH PYTHONHOME
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/root
home=/usr/lib/milterd
packages=$root$home/lib/${python##*/}/site-packages

install_environment() {
  # The build is of a copy, so that nothing left by an earlier build gets into the package.
  mkdir "$work/source"
  tar -c --exclude='*.so' --exclude=__pycache__ \
    README.md pyproject.toml setup.py etc filters milterd systemd training |
    tar -x -C "$work/source" --no-same-permissions
  "$python" -m venv "$work/tools"
  "$python" -m venv --without-pip "$root$home"
  "$work/tools/bin/pip" --python "$root$home/bin/python" install --no-compile --progress-bar off \
    "$work/source[postgres${1:+,$1}]"
}

remove_unused_files() {
  local pattern
  sed '/^#/d; /^$/d' packaging/unused-files | while read -r pattern; do
    find "$packages" -path "$packages/$pattern" -prune -exec rm -r {} +
  done
  # These name the folder of the build.
  find "$root$home/bin" -type f -delete
  rm "$packages"/milterd-*.dist-info/direct_url.json
  sed -i '/^command = /d' "$root$home/pyvenv.cfg"
}

add_files() {
  install -D -m 755 packaging/debian/milterd "$root/usr/bin/milterd"
  mkdir -p "$root/usr/share/doc/milterd"
  cp -r README*.md CHANGELOG.md docs "$root/usr/share/doc/milterd"
  mv "$packages/milterd/examples" "$root/usr/share/milterd"
  sed -i 's|/usr/local/bin/milterd|/usr/bin/milterd|' "$root"/usr/share/milterd/systemd/*
  install -D -m 644 -t "$root/usr/lib/systemd/system" "$root"/usr/share/milterd/systemd/*
  ln -sr "$root/usr/share/milterd" "$packages/milterd/examples"
  ln -sr "$root/usr/share/milterd/etc" "$root/usr/share/doc/milterd/etc"
  # The service cannot write here, so it would compile every module again at each start.
  "$python" -m compileall -q -j 0 -s "$root" -p / "$packages"
}

add_control_files() {
  local release
  # shellcheck disable=SC1091
  release=$(. /etc/os-release && echo "$ID${VERSION_ID:-}")
  # With the time in its version, a rebuild that has newer libraries counts as an upgrade.
  version=$("$root$home/bin/python" -IBc 'import milterd; print(milterd.__version__)')
  version+=+$release.$(date -u +%Y%m%d%H%M%S)
  architecture=$(dpkg --print-architecture)
  install -D -m 755 -t "$root/DEBIAN" packaging/debian/{postinst,prerm,postrm}
  sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@PYTHON@/${python##*/}/" \
    -e "s/@LIBC@/$(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)/" \
    -e "s/@SIZE@/$(du -sk "$root" | cut -f 1)/" packaging/debian/control >"$root/DEBIAN/control"
  (cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
}

install_environment "${1:-}"
remove_unused_files
add_files
add_control_files
chmod -R u+w,go-w,a+rX "$root"
mkdir -p dist
rm -f dist/milterd_*.deb
dpkg-deb --root-owner-group -Zzstd -z9 --build "$root" "dist/milterd_${version}_$architecture.deb"
