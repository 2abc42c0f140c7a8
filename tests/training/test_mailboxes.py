import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.errors import InputError
from harness.samples import HAM_EN, SPAM_EN
from training.examples import gather
from training.mailboxes import saved
from training.mailboxes.files import read_messages
from training.mailboxes.maildir import Role, role_of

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
    ],
)
def test_folder_names(folder, role):
    assert role_of(tuple(folder.split("."))) is role


def test_a_spamassassin_report_is_learned_as_its_original(tmp_path):
    report = (
        b"X-Spam-Flag: YES\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nA report\n"
        b"--b\nContent-Type: message/rfc822; x-spam-type=original\nContent-Disposition: inline\n\n"
    )
    put(tmp_path, "a", report + SPAM_EN + b"\n--b--\n")
    put(tmp_path, "b", SPAM_EN)
    wrapped, bare = gather(spam=[tmp_path])
    assert wrapped.document.message == bare.document.message
