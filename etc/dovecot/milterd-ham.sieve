# A message taken out of Junk is good, unless it is thrown away or goes to another spam folder.
require ["copy", "environment", "imapsieve", "variables", "vnd.dovecot.pipe"];

if environment :matches "imap.mailbox" [
  "*Trash*", "*Deleted*", "Bin", "*Junk*", "*Spam*",
  "*已删除*", "*已刪除*", "*刪除的*", "*垃圾*", "*废件箱*", "*废纸篓*", "*回收站*"
] {
  stop;
}

if environment :matches "imap.user" "*" {
  pipe :copy "milterd-report" ["ham", "${1}"];
}
