# /etc/milterd/milterd.yaml. Every key is optional; docs/config.md lists them all.
# After a change: milterd configtest && systemctl reload milterd

state_dir: /var/lib/milterd
workers: auto

# The SMTP proxy, for Postfix's content_filter. "proxy: null" turns it off.
proxy:
  listen: "127.0.0.1:10025"
  next_hop: "127.0.0.1:10026"
  mode: after-queue             # before-queue, with smtpd_proxy_filter

# These are off unless present. "unix:/run/milterd/NAME.sock" works too.
# milter: {listen: "127.0.0.1:11332"}
# spamd: {listen: "127.0.0.1:783"}
# http: {listen: "127.0.0.1:11333"}

# The site's own domains. By default, those of each message's recipients.
# site: {domains: [example.org]}

policy:
  tag_at: 5.0
  quarantine_at: null
  reject_at: null
  # dry_run: true
  # recipients:
  #   abuse@example.org: {quarantine_at: null, reject_at: null}
  # block:
  #   domains: [spammer.example]

# Each message is recorded, with the body of spam. "history: null" turns that off.
# history: {keep_days: 30, keep_mail: spam}
# quarantine: {keep_days: 30}

# What `milterd retrain` learns from.
# training:
#   mailboxes: ["/var/vmail/*/*/Maildir"]
