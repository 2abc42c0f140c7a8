# A message put into Junk is spam.
require ["copy", "environment", "imapsieve", "variables", "vnd.dovecot.pipe"];

if environment :matches "imap.user" "*" {
  pipe :copy "milterd-report" ["spam", "${1}"];
}
