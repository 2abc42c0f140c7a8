import gzip
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.errors import InputError
from harness.samples import HAM_EN, SPAM_EN
from tests import needs
from training.examples import gather
from training.mailboxes import saved
from training.mailboxes.files import read_messages
from training.mailboxes.inputs import read_inputs
from training.mailboxes.owners import owner_of
from training.mailboxes.roles import Role, role_of
from training.retrain.sources import expand

TAGGED = b"X-Spam-Flag: YES\r\n" + SPAM_EN


def put(root, name, raw=HAM_EN):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_bytes(raw)


def names(root, found):
    return [item.source.removeprefix(f"{root}/") for item in found]


@given(
    st.lists(st.lists(st.sampled_from([b"", b"From me", b">From x", b"a: b", b"hi"])), min_size=2)
)
def test_mbox_round_trip(tmp_path_factory, bodies):
    raws = [b"Subject: x\n\n" + b"\n".join([*lines, b"end\n"]) for lines in bodies]
    quoted = [raw.replace(b"\n>From", b"\n>>From").replace(b"\nFrom", b"\n>From") for raw in raws]
    path = tmp_path_factory.mktemp("mbox") / "mail"
    path.write_bytes(b"\n".join(b"From a@b Mon\n" + raw for raw in quoted))
    assert list(read_messages(path)) == [(f"{path}:{n}", raw) for n, raw in enumerate(raws, 1)]


def test_one_message_with_from_lines_keeps_its_path(tmp_path):
    put(tmp_path, "a", b"From a@b Mon\nSubject: x\n\nFrom here on\nit is prose\n")
    assert names(tmp_path, read_messages(tmp_path)) == ["a"]


def test_maildir_gives_its_own_mail_only(tmp_path):
    for name in ("cur/1:2,S", "tmp/3", ".Junk/cur/4", "dovecot-uidlist", ".DS_Store"):
        put(tmp_path, name)
    put(tmp_path, "new/2", gzip.compress(HAM_EN))
    found = list(read_messages(tmp_path))
    assert names(tmp_path, found) == ["cur/1:2,S", "new/2"]
    assert found[1].raw == HAM_EN


def test_an_oversized_message_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(saved, "MAX_MESSAGE_BYTES", 100)
    put(tmp_path, "big.eml")
    with pytest.raises(InputError, match=r"big\.eml: a message is larger"):
        list(read_messages(tmp_path / "big.eml"))


def test_mailbox_is_labelled_by_folder_and_flags(tmp_path):
    ham = ["cur/read:2,S", ".Archive.2025/cur/a:2,", ".Sent/cur/s:2,S"]
    spam = [".Junk/new/moved", ".&V4NXPpCuTvY-/cur/j:2,S"]
    neither = [
        "new/unread",
        "cur/unread:2,",
        "cur/gone:2,ST",
        ".Trash/cur/t:2,S",
        ".Drafts/cur/d:2,S",
    ]
    for name in ham + spam + neither:
        put(tmp_path, name)
    put(tmp_path, ".Junk/cur/tagged-unread:2,", TAGGED)
    put(tmp_path, ".Junk/cur/tagged-read:2,S", TAGGED)
    examples = gather(mailboxes=[tmp_path])
    labels = dict(zip(names(tmp_path, examples), examples, strict=True))
    assert {name for name, e in labels.items() if not e.spam} == set(ham)
    assert {name for name, e in labels.items() if e.spam} == {*spam, ".Junk/cur/tagged-read:2,S"}
    assert labels[".Sent/cur/s:2,S"].document.message.sender == ""
    assert labels["cur/read:2,S"].document.message.sender == "sender@sender.example"


@pytest.mark.parametrize(
    ("folder", "role"),
    [
        ("INBOX.Junk E-mail", Role.JUNK),
        ("垃圾郵件", Role.JUNK),
        ("垃圾箱", Role.JUNK),
        ("垃圾桶", Role.NEITHER),
        ("已删除邮件", Role.NEITHER),
        ("刪除的郵件", Role.NEITHER),
        ("Trash.Junk", Role.NEITHER),
        ("草稿箱", Role.NEITHER),
        ("已发送", Role.SENT),
        ("寄件備份", Role.SENT),
        ("Not Spam", Role.ARCHIVE),
        ("垃圾分类项目", Role.ARCHIVE),
        ("INBOX", Role.INBOX),
        ("Junk.2025", Role.JUNK),
        ("Bulk Mail", Role.JUNK),
        ("Orders.2025", Role.ARCHIVE),
        *((name, Role.DOUBTFUL) for name in ("Spam 2025", "Phishing", "钓鱼邮件", "釣魚郵件")),
        *((name, Role.DOUBTFUL) for name in ("Orders.Bulk", "Junk.Keep", "Old spam", "Scams.Bank")),
    ],
)
def test_folder_names(folder, role):
    assert role_of(tuple(folder.split("."))) is role


def test_keywords_label_mail_wherever_it_lies(tmp_path):
    for folder in (".", ".Junk"):
        put(tmp_path, f"{folder}/dovecot-keywords", b"0 $Forwarded\n1 $Junk\n2 $NotJunk\n")
    for name in ("cur/1:2,Sa", "cur/2:2,Sab", "cur/3:2,b", "cur/4:2,Sbc", ".Junk/cur/5:2,Sc"):
        put(tmp_path, name)
    examples = gather(mailboxes=[tmp_path])
    assert names(tmp_path, examples) == ["cur/1:2,Sa", "cur/2:2,Sab"]
    assert [example.spam for example in examples] == [False, True]


def test_each_folder_is_accounted_for_and_a_bad_file_costs_only_itself(tmp_path, caplog):
    put(tmp_path, "cur/0:2,S", gzip.compress(HAM_EN)[:40])
    for name in ("cur/1:2,S", "new/2", ".Junk/cur/3:2,S", ".Phishing/cur/4:2,S"):
        put(tmp_path, name)
    with caplog.at_level("INFO"):
        assert len(gather(mailboxes=[tmp_path])) == 2
    assert [line.removeprefix(str(tmp_path)) for line in caplog.messages] == [
        ": 1 ham, 0 spam; skipped 1 unread, 1 unreadable (is compressed, and cut off or damaged)",
        "/.Junk: 0 ham, 1 spam",
        "/.Phishing: 0 ham, 0 spam; skipped 1 in a folder that may hold spam or ham",
        "/cur/0:2,S: is compressed, and cut off or damaged (left out)",
    ]


def test_no_link_in_a_mailbox_is_followed(tmp_path, caplog):
    put(tmp_path, "other/cur/secret:2,S")
    put(tmp_path, "ann/.Own/cur/mine:2,S")
    (tmp_path / "ann/cur").symlink_to("../other/cur")
    (tmp_path / "ann/.Linked").symlink_to("../other")
    (tmp_path / "ann/.Own/cur/file:2,S").symlink_to(tmp_path / "other/cur/secret:2,S")
    (tmp_path / "ann/.Own/cur/folder:2,S").symlink_to(tmp_path / "other/cur")
    os.mkfifo(tmp_path / "ann/.Own/cur/pipe:2,S")
    assert names(tmp_path, gather(mailboxes=[tmp_path / "ann"])) == ["ann/.Own/cur/mine:2,S"]
    assert "ann/cur: is a link" in caplog.text


def test_a_link_made_during_the_reading_is_not_followed(tmp_path):
    for user in ("ann", "other"):
        put(tmp_path, f"{user}/cur/1:2,S")
        put(tmp_path, f"{user}/cur/2:2,S")
    reading = read_inputs([], [], [], [tmp_path / "ann"])
    next(reading)
    (tmp_path / "ann/cur").rename(tmp_path / "old")
    (tmp_path / "ann/cur").symlink_to("../other/cur")
    assert list(reading) == []


def test_a_link_to_a_mailbox_is_followed_only_if_the_admin_or_its_owner_made_it(tmp_path):
    needs.root()
    put(tmp_path, "store/cur/1:2,S")
    (tmp_path / "ann").mkdir()
    (tmp_path / "ann/Maildir").symlink_to("../store")
    assert len(gather(mailboxes=[tmp_path / "ann"])) == 1
    os.lchown(tmp_path / "ann/Maildir", 1234, 1234)
    with pytest.raises(InputError, match="ann/Maildir: is a user's link"):
        gather(mailboxes=[tmp_path / "ann"])
    os.chown(tmp_path / "store", 1234, 1234)
    assert len(gather(mailboxes=[tmp_path / "ann"])) == 1


def test_a_home_that_cannot_be_entered_is_named(tmp_path, caplog, monkeypatch):
    for user in ("ann", "bo"):
        put(tmp_path, f"{user}/Maildir/cur/1:2,S")
    (tmp_path / "bo").chmod(0)
    tmp_path.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    me = os.geteuid()
    os.seteuid(me or 65534)  # root may enter anything
    try:
        assert expand([Path("*/Maildir")]) == [Path("ann/Maildir")]
    finally:
        os.seteuid(me)
        (tmp_path / "bo").chmod(0o700)
    assert "bo: Permission denied" in caplog.text


@pytest.mark.parametrize(
    ("pattern", "mailbox", "owner"),
    [
        ("/var/vmail/*/*/Maildir", "/var/vmail/example.org/Ann/Maildir", "ann@example.org"),
        ("/var/vmail/*/info", "/var/vmail/example.org/info", "info@example.org"),
        ("/srv/*/box", "/srv/ann@example.org/box", "ann@example.org"),
        ("/home/*/box", "/home/ann/box", "ann"),
        ("/home/*/Maildir", "/home/ann.lee/Maildir", "ann.lee"),
        ("/home/ann/.maildir", "/home/ann/.maildir", "ann"),
        ("/v/*/?/*", "/v/example.org/a/ann-2026.01.31.09.00.00", "ann@example.org"),
    ],
)
def test_whose_a_mailbox_is(pattern, mailbox, owner):
    assert owner_of(Path(mailbox), Path(pattern)) == owner


REPORT = (
    b"Received: from mx ([127.0.0.1]) by mx; Thu, 1 Jan 2026 10:00:00 +0800 (CST)\n"
    b"Received: from localhost by mx\n\twith SpamAssassin (version 4.0.1);\n"
    b"From: a@example.net\nX-Spam-Checker-Version: SpamAssassin 4.0.1\nX-Spam-Flag: YES\n"
    b"Content-Type: multipart/mixed; boundary=b\n\n--b\n\nA report\n"
    b"--b\nContent-Type: message/rfc822; x-spam-type=original\nContent-Disposition: inline\n\n"
    b"From: a@example.net\n\nThe original\n--b--\n"
)


def test_a_spamassassin_report_is_learned_as_its_original(tmp_path):
    put(tmp_path, "a", REPORT)
    assert gather(spam=[tmp_path])[0].document.text == "The original"


@pytest.mark.parametrize(
    ("genuine", "forged"),
    [
        (b"[127.0.0.1]", b"[192.0.2.7]"),
        (b"[127.0.0.1]", b"[IPv6:2001:db8::1]"),
        (b"X-Spam-Checker-Version", b"X-Removed-By-Us"),
        (b"with SpamAssassin", b"with SMTP"),
        (b"From: a@", b"From: other@"),
    ],
)
def test_a_sender_cannot_choose_what_is_learned(tmp_path, genuine, forged):
    put(tmp_path, "a", REPORT.replace(genuine, forged, 1))
    assert "A report" in gather(spam=[tmp_path])[0].document.text
