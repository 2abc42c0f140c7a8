# A message put into a spam folder is spam. One taken out is good, unless it is thrown away or goes
# to a folder that might be for spam too. A move between two spam folders teaches nothing.
require ["copy", "environment", "imapsieve", "regex", "special-use", "variables",
         "vnd.dovecot.imapsieve", "vnd.dovecot.pipe"];

# The usual names of a spam folder, at the top or right under the Inbox. Write them in lower case.
set "english" "(junk|spam|bulk)([ _-]?(e-?mail|mail|messages|box))?|learn[ _-]?spam";
set "chinese" "垃圾(箱|(信|信件|邮件|郵件|电邮|電郵|电子邮件|電子郵件)(箱|夹|夾|匣)?)?";
set "others" "迷惑メール|스팸( ?메일함| ?편지함)?|courrier indésirable|correo no deseado";
set "spam_folder" "^(inbox[./])?(${english}|${chinese}|${others})$";

if environment :matches "imap.user" "*" { set "user" "${1}"; }
if environment :matches "imap.mailbox" "*" { set "to" "${1}"; }
set "from" "";
if allof (
  environment :is "imap.cause" "COPY",
  environment :matches "vnd.dovecot.mailbox-from" "*"
) {
  set "from" "${1}";
}
set :lower "lower_to" "${to}";
set :lower "lower_from" "${from}";

set "from_spam" "no";
if not string :is "${from}" "" {
  if anyof (string :regex "${lower_from}" "${spam_folder}", specialuse_exists "${from}" "\\Junk") {
    set "from_spam" "yes";
  }
}

if anyof (string :regex "${lower_to}" "${spam_folder}", specialuse_exists "${to}" "\\Junk") {
  if string :is "${from_spam}" "no" {
    pipe :copy "milterd-report" ["spam", "${user}"];
  }
} elsif string :is "${from_spam}" "no" {
  stop;
} elsif string :regex "${lower_to}" "(^|[./])((not|non|no)[ _-]?(spam|junk)|(非|不是)垃圾[^./]*)$" {
  pipe :copy "milterd-report" ["ham", "${user}"];
} elsif not anyof (
  specialuse_exists "${to}" "\\Trash",
  string :regex "${lower_to}" [
    "trash|deleted|(^|[./])bin$|junk|spam|bulk|phish|scam|virus|quarantine",
    "已删除|已刪除|刪除的|垃圾|废件箱|废纸篓|回收|钓鱼|釣魚|诈骗|詐騙|病毒|广告|廣告",
    "ゴミ箱|ごみ箱|휴지통|corbeille|papelera|papierkorb"
  ]
) {
  pipe :copy "milterd-report" ["ham", "${user}"];
}
