# README.md
training:
  mailboxes: ["/var/vmail/*/*/Maildir"]
---
# docs/dovecot.md
learning:
  socket: /run/milterd/report.sock
  group: milterd-report
---
# docs/http.md
http: {listen: "127.0.0.1:11333"}
---
# docs/milter.md
proxy: null
milter: {listen: "127.0.0.1:11332"}
---
# docs/milter.md
milter: {listen: "unix:/var/spool/postfix/milterd/milter.sock"}
---
# docs/policy.md
policy:
  tag_at: 5
  quarantine_at: 10
  reject_at: 15
  recipients:
    sales.example.org: {tag_at: 7}
    abuse@example.org: {quarantine_at: null, reject_at: null}
  authserv_ids: [mx.example.org]
  allow:
    domains: [bank.example]
    clients: [192.0.2.0/24]
  block:
    senders: [offers@shop.example]
    phrases: [代开发票]
    link_hosts: [tracker.example]
---
# docs/postfix.md
proxy: {mode: before-queue}
policy: {reject_at: 15}
---
# docs/retraining.md
training:
  mailboxes: ["/var/vmail/*/*/Maildir"]
  # ham: [/srv/corpus/ham]      # optional: mail that you have checked yourself
  # spam: [/srv/corpus/spam]
---
# docs/several-hosts.md
database: postgresql://milterd:PASSWORD@192.0.2.10/milterd?sslmode=require
---
# docs/spamd.md
proxy: null
spamd: {listen: "127.0.0.1:783"}
---
# etc/milterd.yaml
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

policy:
  tag_at: 5.0
  quarantine_at: null
  reject_at: null
  # dry_run: true
  # recipients:
  #   abuse@example.org: {quarantine_at: null, reject_at: null}
  # block:
  #   domains: [spammer.example]

# What `milterd retrain` learns from.
# training:
#   mailboxes: ["/var/vmail/*/*/Maildir"]
---
# docs/config.md: every key, with its default
state_dir: /var/lib/milterd
model: null
database: null
workers: auto
picture_workers: auto
log_format: plain
proxy:
  listen: 127.0.0.1:10025
  allow_clients: []
  socket_group: null
  next_hop: 127.0.0.1:10026
  mode: after-queue
milter:
  listen: 127.0.0.1:11332
  allow_clients: []
  socket_group: null
spamd:
  listen: 127.0.0.1:783
  allow_clients: []
  socket_group: null
  learn_clients: []
http:
  listen: 127.0.0.1:11333
  allow_clients: []
  socket_group: null
  token: null
  learn_token: null
  learn_clients: []
policy:
  tag_at: 5.0
  quarantine_at: null
  reject_at: null
  authserv_ids: []
  authenticated: allow
  subject_prefix: null
  dry_run: false
  recipients:
    example.org:
      tag_at: inherit
      quarantine_at: inherit
      reject_at: inherit
  allow:
    senders: []
    domains: []
    clients: []
    unverified: false
  block:
    senders: []
    domains: []
    clients: []
    phrases: []
    link_hosts: []
limits:
  connections: 1000
  stall_seconds: 300.0
  message_mb: 256
  in_flight_mb: 512
  queue: 1000
  picture_queue: 16
  scan_seconds: 2.5
  picture_seconds: 4.0
  worker_memory_mb: 2048
training:
  ham: []
  spam: []
  mailboxes: []
  ignore_users: []
  max_messages: 60000
  starter_until: 1000
  keep_versions: 7
learning:
  socket: null
  group: null
  agree: 3
  keep_days: 365.0
  store_mb: 2048
