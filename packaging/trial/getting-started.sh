# shellcheck shell=bash
# Runs the commands of docs/getting-started.md as they are written, and checks what the page
# promises. It is a part of scenarios.sh. Only the build is left out, since run.sh has done that.

maildir=/var/vmail/example.org/you/Maildir

# Usage: commands STEP
# shellcheck disable=SC2016
commands() {
  sed -n "/^## $1\. /,/^## /p" /trial/checkout/docs/getting-started.md |
    sed -n '/^```sh$/,/^```$/{/^```/!p}'
}

# What the page assumes: Postfix delivers through Dovecot to the one user, you@example.org.
make_mail_server() {
  apt-get install -y curl dovecot-imapd dovecot-lmtpd postfix
  useradd --system --create-home --home-dir /var/vmail vmail
  echo "you@example.org:{PLAIN}secret:$(id -u vmail):$(id -g vmail)::${maildir%/*}" \
    >/etc/dovecot/users
  if dovecot --version | has 2.3.; then
    printf '%s\n' 'mail_location = maildir:~/Maildir' \
      'passdb {' 'driver = passwd-file' 'args = /etc/dovecot/users' '}' \
      'userdb {' 'driver = passwd-file' 'args = /etc/dovecot/users' '}'
  else
    sed -i '/auth_username_format/d' /etc/dovecot/conf.d/20-lmtp.conf
    printf '%s\n' 'mail_driver = maildir' 'mail_path = ~/Maildir' 'mail_inbox_path = ~/Maildir' \
      'passwd_file_path = /etc/dovecot/users' 'passdb passwd-file {' '}' 'userdb passwd-file {' '}'
  fi >/etc/dovecot/local.conf
  printf '%s\n' 'first_valid_uid = 100' 'service lmtp {' \
    'unix_listener /var/spool/postfix/private/dovecot-lmtp {' 'user = postfix' '}' '}' \
    >>/etc/dovecot/local.conf
  : >/etc/dovecot/conf.d/auth-system.conf.ext
  postconf -e mydestination= virtual_mailbox_domains=example.org default_transport=error \
    virtual_transport=lmtp:unix:private/dovecot-lmtp inet_interfaces=loopback-only
  systemctl restart dovecot postfix
}

fill_folders() {
  /usr/lib/milterd/bin/python -IB - $maildir <<'PYTHON'
import pathlib, sys
sys.path.append("/trial/checkout")
from tests.site_mail import BAD, GOOD, write_mail
write_mail(pathlib.Path(sys.argv[1], "cur"), GOOD, range(60), ":2,S")
write_mail(pathlib.Path(sys.argv[1], ".Junk/cur"), BAD, range(60), ":2,S")
PYTHON
  find $maildir -exec touch -d '30 days ago' {} + -exec chown vmail: {} +
}

make_mail_server
echo 'APT::Get::Assume-Yes "true";' >/etc/apt/apt.conf.d/yes
mkdir -p /root/checkout/dist
cd /root/checkout || exit
cp /trial/milterd.deb dist/milterd_trial.deb
eval "$(commands 1 | tail -n 1)"
eval "$(commands 2)"
eval "$(commands 3)"
milterd configtest | has "hookup: OK"
soon grep -r "^X-Spam-Flag: YES" $maildir/new
doveadm mailbox path -u you@example.org INBOX | has $maildir
ok "steps 1 to 3: the test spam is tagged"

eval "$(commands 4)"
eval "$(commands 3 | sed -n '/^swaks/,$p')"
soon grep -r "^X-Spam-Flag: YES" $maildir/.Junk/new
curl -fsS -u you@example.org:secret -X 'MOVE 1 Junk' imap://127.0.0.1/INBOX
soon sh -c 'milterd reports list | grep you@example.org'
ok "step 4: spam is filed into Junk, and a move is reported"

fill_folders
eval "$(commands 5)"
milterd configtest | not has "model starter"
systemctl start milterd-retrain
ok "step 5: the users' folders train a model"

eval "$(commands 6)" <<<"a password for the trial"
curl -fsSL http://127.0.0.1:11380/ | has 'type="password"'
ok "step 6: the console answers"
