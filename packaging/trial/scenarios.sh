#!/bin/bash
# What an admin does with the package, and what must follow. run.sh runs one scenario at each boot.
set -euo pipefail
[ -e /trial/milterd.deb ] || { echo "$0: this is only for run.sh's containers" >&2; exit 1; }
scenario=$(cat /trial/scenario)
exec >"/trial/$scenario.log" 2>&1
trap '[ -e /trial/passed ] || journalctl --no-pager -n 25 -u "milterd*"' EXIT
set -x
export DEBIAN_FRONTEND=noninteractive
config=/etc/milterd/milterd.yaml
samples=/trial/checkout/milterd/samples
released=/trial/checkout/tests/milterd/site/released
released_model=4565238d9844

ok() { echo "ok: $*"; }
not() { if "$@"; then return 1; fi; }
has() { grep -F -- "$1" >/dev/null; }
pid() { systemctl show --value -p MainPID "$1"; }
install_package() { apt-get install -y "$@" /trial/milterd.deb; }
is_on() { systemctl is-enabled "$1" && systemctl is-active "$1"; }
is_off() { not systemctl is-enabled "$1" && not systemctl is-active "$1"; }
runs_from() { has "$1" <"/proc/$(pid milterd)/cmdline"; }
soon() { for _ in $(seq 120); do "$@" && return; sleep 0.5; done; false; }

hook_up_postfix() {
  apt-get install -y curl postfix swaks xz-utils
  postconf -e mydestination=example.org inet_interfaces=loopback-only default_transport=error
  postconf -MX smtp/inet
  cat "$1/postfix/after-queue.main.cf" >>/etc/postfix/main.cf
  cat "$1/postfix/after-queue.master.cf" >>/etc/postfix/master.cf
  useradd ann
  systemctl restart postfix
}

# Usage: delivers SAMPLE Yes|No
delivers() {
  rm -f /var/mail/ann
  soon swaks --silent --server 127.0.0.1 --from a@example.net --to ann@example.org \
    --data "@$samples/$1.eml"
  soon grep "^X-Spam-Status: $2" /var/mail/ann
}

new_site() {
  install_package
  not command -v gcc
  is_on milterd
  is_on milterd-retrain.timer
  is_off milterd-console
  [ "$(stat -c %U "/proc/$(pid milterd)")" = milterd ]
  [ "$(stat -c '%U %G %a' $config)" = "root milterd 640" ]
  # The one listening socket is at 127.0.0.1:10025.
  [ "$(awk '$4 == "0A" {print $2}' /proc/net/tcp /proc/net/tcp6)" = 0100007F:2729 ]
  milterd configtest | has "proxy.next_hop: 127.0.0.1:10026 does not answer"
  milterd configtest | not has compile
  ok "installing starts the compiled daemon on loopback, and the timer"

  systemctl start milterd-retrain
  ok "a retrain with nothing to learn is no failure"

  hook_up_postfix "$(milterd examples)/etc"
  delivers 3-english-notes No
  delivers 5-picture-advert Yes
  milterd configtest | has "hookup: OK"
  ok "mail through Postfix is judged, pictures included"

  every_module_loads
  retrain_console_and_summary
  upgrade_and_removal
}

every_module_loads() {
  /usr/lib/milterd/bin/python -IB - <<'PYTHON'
import importlib, pathlib, milterd
top = pathlib.Path(milterd.__file__).parents[1]
for path in (p for name in ("milterd", "filters", "training") for p in top.glob(f"{name}/**/*.py")):
    try:
        if path.stem != "__main__":
            importlib.import_module(".".join(path.relative_to(top).with_suffix("").parts))
    except ModuleNotFoundError as error:
        assert error.name in ("matplotlib", "onnx", "torch"), (path, error)
import psycopg
PYTHON
  ok "every module finds its libraries"
}

retrain_console_and_summary() {
  /usr/lib/milterd/bin/python -IB - <<'PYTHON' >>$config
import json, pathlib, sys
sys.path.append("/trial/checkout")
from tests.site_mail import trusted_corpus
print("training:", json.dumps(trusted_corpus(pathlib.Path("/srv/private")), default=str))
print("site: {domains: [example.org], postmaster: ann@example.org}")
PYTHON
  chmod 700 /srv/private
  systemctl reload milterd
  systemctl start milterd-retrain
  soon sh -c 'journalctl -u milterd-retrain | grep promoted'
  ok "the retrain unit reads private mail and promotes a model"

  echo "a password for the trial" | milterd admins add postmaster
  systemctl enable --now milterd-console
  curl -fsSL http://127.0.0.1:11380/ | has 'type="password"'
  milterd configtest | has "hookup: OK"
  systemctl start milterd-summary
  ok "the console and summary units run"
}

upgrade_and_removal() {
  local daemon console models version
  version=$(milterd --version)
  daemon=$(pid milterd) console=$(pid milterd-console) models=$(milterd model list)
  cp $config /root/config
  systemctl disable --now milterd-retrain.timer
  milterd learn --spam $samples/4-english-prize.eml
  milterd backup /root/milterd-before-upgrade
  apt-get install -y /trial/later.deb
  [ "$(milterd --version)" = "milterd 99.0.0" ]
  is_on milterd
  is_on milterd-console
  is_off milterd-retrain.timer
  [ "$(pid milterd)" != "$daemon" ]
  [ "$(pid milterd-console)" != "$console" ]
  cmp $config /root/config
  [ "$(milterd model list)" = "$models" ]
  [ -z "$(dpkg --verify milterd)" ]
  [ -z "$(comm -23 <(find /usr/lib/milterd | sort) <(dpkg --listfiles milterd | sort))" ]
  milterd reports list | has spam
  delivers 2-chinese-invoices ""
  ok "an upgrade restarts what ran, and keeps the config, the state and the admin's choices"

  install_package --allow-downgrades
  milterd restore /root/milterd-before-upgrade
  [ "$(milterd --version)" = "$version" ]
  is_on milterd
  milterd reports list | has spam
  delivers 2-chinese-invoices ""
  ok "the site can go back to the earlier package and its backup"

  apt-get remove -y milterd
  not systemctl is-active milterd milterd-console
  [ ! -e /usr/lib/milterd ]
  install_package
  is_on milterd
  is_on milterd-console
  cmp $config /root/config
  [ "$(milterd model list)" = "$models" ]
  ok "after a removal, installing again brings the site back"

  apt-get purge -y milterd
  [ -z "$(find /etc /usr -name '*milterd*')" ]
  install_package
  is_on milterd
  is_on milterd-retrain.timer
  [ "$(milterd model list)" = "$models" ]
  ok "a purge leaves only the state"
}

getting_started() {
  # shellcheck source=packaging/trial/getting-started.sh
  . /trial/checkout/packaging/trial/getting-started.sh
}

taken_port() {
  systemd-run --unit=other --socket-property=ListenStream=127.0.0.1:10025 /bin/true
  install_package 2>&1 | has "127.0.0.1:10025 is in use by systemd"
  is_off milterd
  systemctl stop other.socket
  systemctl enable --now milterd
  is_on milterd
  ok "beside a program that has the port, the daemon waits for the admin"
}

# The rest of the first release's manual, with a model and reports that it made.
follow_first_release() {
  cd /trial/first-release
  install -D -m 644 -t /etc/postfix etc/postfix/milterd_hold
  hook_up_postfix etc
  sed -n '/^ln -s /,/^milterd configtest/p' docs/running.md | bash -ex
  systemctl stop milterd
  rm -rf /var/lib/milterd/*
  xz -dc $released/store.sqlite.xz >/var/lib/milterd/store.sqlite
  chown milterd: /var/lib/milterd/store.sqlite
  echo "learning: {socket: /run/milterd/report.sock, group: milterd-report}" >>$config
  groupadd --system milterd-report
  usermod -a -G milterd-report milterd
  install -D -m 755 -t /etc/dovecot/milterd etc/dovecot/milterd-report
  systemctl start milterd
  /etc/dovecot/milterd/milterd-report spam before@example.org <$samples/4-english-prize.eml
  runs_from /opt/milterd
  cp $config /root/config
}

is_taken_over() {
  is_on milterd
  runs_from /usr/lib/milterd
  cmp $config /root/config
  mv /opt/milterd /opt/unused
  milterd configtest | has "hookup: OK"
  milterd configtest | has "model $released_model"
  systemctl reload milterd
  soon /etc/dovecot/milterd/milterd-report spam after@example.org <$samples/2-chinese-invoices.eml
  milterd reports list | has before@example.org
  milterd reports list | has after@example.org
  delivers 2-chinese-invoices ""
}

first_release() {
  follow_first_release
  install -m 644 systemd/milterd-retrain.* /etc/systemd/system/
  systemctl enable --now milterd-retrain.timer
  systemctl stop milterd && cp -a /var/lib/milterd /root/milterd-0.1.0 && systemctl start milterd
  install_package
  is_taken_over
  is_on milterd-retrain.timer
  [ -z "$(find /etc/systemd/system -name 'milterd*' \( -type f -o -xtype l \))" ]
  ok "a site of the first release is taken over, with its model, reports and Dovecot's script"

  mv /opt/unused /opt/milterd
  apt-get remove -y milterd
  mv /var/lib/milterd /root/milterd-later && cp -a /root/milterd-0.1.0 /var/lib/milterd
  ln -sf /opt/milterd/bin/milterd /usr/local/bin/milterd
  install -m 644 systemd/* /etc/systemd/system/
  systemctl reenable milterd milterd-retrain.timer
  systemctl start milterd milterd-retrain.timer
  apt-get purge -y milterd
  is_on milterd
  runs_from /opt/milterd
  cmp $config /root/config
  delivers 3-english-notes No
  ok "that site can go back, and a purge then leaves it alone"
}

edited_first_release() {
  local daemon
  follow_first_release
  install -D -m 644 -t /etc/cron.d etc/cron.d/milterd
  sed -i '/^IPAddressAllow=/s/$/ 127.0.0.2/' /etc/systemd/system/milterd.service
  systemctl daemon-reload
  daemon=$(pid milterd)
  sed -i 's/mode: after/mode: before/; s/^policy:/&\n  authserv_ids: [example.org]/' $config
  not install_package
  [ "$(pid milterd)" = "$daemon" ]
  [ "$(readlink /usr/local/bin/milterd)" = /opt/milterd/bin/milterd ]
  ok "a config that is now refused leaves the old daemon serving"

  cp /root/config $config
  dpkg --configure milterd | has "kept your edited"
  is_taken_over
  has 127.0.0.2 </etc/systemd/system/milterd.service
  is_off milterd-retrain.timer
  ok "an edited unit stays in force, and a site with the cron job gets no timer"

  apt-get purge -y milterd
  [ ! -L /usr/local/bin/milterd ]
  [ -s /var/lib/milterd/store.sqlite ]
  ok "a purge of that site keeps its store"
}

systemctl start multi-user.target
"$scenario"
touch /trial/passed
