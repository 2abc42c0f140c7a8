"""Mail as a real Dovecot stores and serves it."""

import pytest

from filters.errors import InputError
from harness.imap_store import MASTER, PASSWORD, ImapStore
from harness.loopback import HOST, crlf, free_port
from milterd.config import load_config
from milterd.site.labelled_mail import labelled_mail
from milterd.site.store import Store
from tests import needs
from tests.site_mail import BAD, GOOD, mail, text, write_config
from training.mailboxes import imap
from training.mailboxes.files import read_messages
from training.mailboxes.inputs import read_inputs

SEEN = r"\Seen"
FILED = [
    ("INBOX", SEEN, False),
    ("INBOX", "", None),
    ("INBOX", r"\Seen $Junk", True),
    ("INBOX", r"\Seen \Deleted", None),
    ("Rubbish", "", True),
    ("Rubbish/Keep", SEEN, None),
    ("Gesendet", SEEN, False),
    ("Papierkorb", SEEN, None),
    ("&V4NXPpCuTvY-", SEEN, True),
    ("Orders/Bulk", SEEN, None),
    ("Orders/2025", "", False),
]


def server(users, **options):
    needs.root()
    needs.program("openssl")
    return ImapStore(needs.program("dovecot"), users, **options)


@pytest.fixture(scope="module")
def mdbox():
    with server({"ann@example.org": "", "bo@example.org": ""}) as store:
        filed = [(folder, flags, mail(GOOD, n)) for n, (folder, flags, _) in enumerate(FILED)]
        store.file("ann@example.org", filed)
        store.file("bo@example.org", [("Rubbish", SEEN, mail(BAD, 0))])
        yield store


def learned(store, folder, **changes):
    settings = {
        "host": HOST,
        "port": store.tls_port,
        "ca_file": store.certificate,
        "users": ["ann@example.org"],
        "master_user": MASTER,
        "password_file": store.master_password,
    }
    config = load_config(write_config(folder, training={"imap": [settings | changes]}))
    with Store(config) as site:
        return {(s.owner, s.example.document.message.body, s.spam) for s in labelled_mail(site)}


def expected():
    found = ((n, spam) for n, (_, _, spam) in enumerate(FILED) if spam is not None)
    return {("ann@example.org", text(GOOD, n), spam) for n, spam in found}


def test_a_master_user_reads_mdbox_and_changes_nothing(mdbox, tmp_path, caplog):
    (tmp_path / "users").write_text("bo@example.org\r\n\r\ngone@example.org\r\n")
    bos = ("bo@example.org", text(BAD, 0), True)
    assert learned(mdbox, tmp_path, users_file="users") == expected() | {bos}
    assert "gone@example.org" in caplog.text
    with mdbox.login("ann@example.org") as client:
        status = client.status("Rubbish", "(MESSAGES RECENT UNSEEN)")[1][0]
    assert b"MESSAGES 1 RECENT 1 UNSEEN 1" in status


@pytest.mark.parametrize("tls", ["starttls", "none"])
def test_a_user_reads_their_own(mdbox, tmp_path, tls, monkeypatch):
    monkeypatch.setattr(imap, "_BATCH_MESSAGES", 1)
    (tmp_path / "own").write_text(PASSWORD)
    own = {"master_user": None, "password_file": "own", "port": mdbox.port, "tls": tls}
    assert learned(mdbox, tmp_path, **own) == expected()


def test_a_server_that_cannot_be_used_is_named(mdbox, tmp_path):
    (tmp_path / "wrong").write_text("hunter2")
    for changes, cause in [
        ({"ca_file": None}, "certificate verify failed"),
        ({"ca_file": None, "tls": "starttls", "port": mdbox.port}, "certificate verify failed"),
        ({"host": "localhost"}, "mismatch"),
        ({"ca_file": "wrong"}, "wrong: "),
        ({"port": free_port()}, f"{HOST}: Connection refused"),
        ({"password_file": "wrong"}, "ann@example.org.*login was refused"),
    ]:
        with pytest.raises(InputError, match=cause) as caught:
            learned(mdbox, tmp_path, **changes)
        assert "hunter2" not in str(caught.value)


def test_no_password_goes_to_another_host_in_the_clear(tmp_path):
    settings = {"host": "mail.example", "tls": "none", "users": ["a"], "password_file": "p"}
    with pytest.raises(InputError, match=r"imap\[0\].tls"):
        load_config(write_config(tmp_path, training={"imap": [settings]}))


def test_mdbox_files_are_refused_by_name(mdbox):
    home = mdbox.folder / "home/ann@example.org"
    with pytest.raises(InputError, match=r"m\.1: is a Dovecot dbox file"):
        list(read_messages(home / "mdbox/storage/m.1"))
    with pytest.raises(InputError, match=r"training\.imap"):
        list(read_inputs([], [], [], [home]))


def test_compressed_maildirs_and_their_keywords_are_read():
    users = {name: f"zlib_save={name}" for name in ("gz", "bz2", "lz4", "zstd")}
    long = mail(GOOD, 0, extra=f"\n{text(GOOD, 1)}" * 500)
    with server(users, location="maildir:~/Maildir") as store:
        for user in users:
            store.file(user, [("INBOX", SEEN, long), ("INBOX", r"\Seen $Junk", mail(BAD, 0))])
            home = store.folder / "home" / user
            assert all(f.stat().st_size < len(long) / 2 for f in home.glob("Maildir/cur/*"))
            found = {(crlf(m.content), m.spam) for m in read_inputs([], [], [], [home])}
            assert found == {(crlf(long), False), (crlf(mail(BAD, 0)), True)}


def test_an_encrypted_maildir_is_refused_by_name():
    store = server({"ann": ""}, location="maildir:~/Maildir")
    store.encrypt_new_mail()
    with store:
        store.file("ann", [("INBOX", SEEN, mail(GOOD, 0))])
        with pytest.raises(InputError, match=r"ann/Maildir/cur/.*: is encrypted"):
            list(read_inputs([], [], [], [store.folder / "home/ann"]))
