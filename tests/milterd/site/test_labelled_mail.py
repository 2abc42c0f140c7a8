"""What a retrain learns from, night after night, as users file, rescue and delete mail."""

import shutil
import time

import pytest

from milterd.config import load_config
from milterd.site.labelled_mail import labelled_mail
from milterd.site.store import Store
from tests.site_mail import BAD, GOOD, mail, milterd, text, write_config, write_mail
from training.retrain.samples import clustered, settle


class Site:
    def __init__(self, folder, **training):
        self.folder = folder
        self.config = write_config(folder, training={"mailboxes": ["mail/*/*/Maildir"], **training})
        for user in ("ann", "bo"):
            self.place(user).mkdir(parents=True, exist_ok=True)

    def place(self, user, folder=""):
        return self.folder / "mail/example.org" / user / "Maildir" / folder / "cur"

    def junk(self, user, numbers):
        return write_mail(self.place(user, ".Junk"), BAD, numbers, ":2,S")

    def spam(self):
        """The numbers of the messages that would be learned as spam."""
        with Store(load_config(self.config)) as store:
            samples = settle(clustered(labelled_mail(store)))
        bodies = {s.example.document.message.body for s in samples if s.spam}
        return {n for n in range(9) if text(BAD, n) in bodies}


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def test_spam_outlives_junk_unless_it_is_rescued(site, run):
    junk = site.junk("ann", range(6))
    assert site.spam() == set(range(6))
    assert run("learn", site.config, "--user", "ann", "--ham", junk / f"{BAD}-0:2,S")[0] == 0
    (junk / f"{BAD}-1:2,S").rename(site.place("ann") / "read:2,S")
    (junk / f"{BAD}-2:2,S").rename(site.place("ann") / "unread:2,")
    write_mail(site.place("ann", ".Trash"), BAD, [3], ":2,S")
    shutil.rmtree(junk)
    assert site.spam() == {3, 4, 5}
    for rescued in site.place("ann").iterdir():
        rescued.unlink()
    assert site.spam() == {3, 4, 5}
    with Store(load_config(site.config)) as store:
        assert len(store.remembered.filings()) == 3


def test_caught_spam_is_not_learned_but_keeps_its_kind_from_expiring(site, monkeypatch):
    junk = site.junk("ann", [0, 1])
    assert site.spam() == {0, 1}
    shutil.rmtree(junk)
    caught = site.junk("bo", [])
    for number in (0, 2):
        (caught / f"{number}:2,").write_bytes(b"X-Spam-Flag: YES\n" + mail(BAD, number, " now"))
    start = time.time()
    for month in range(1, 14):
        monkeypatch.setattr(time, "time", lambda month=month: start + month * 30 * 86_400)
        assert site.spam() == ({0, 1} if month <= 12 else {0})
    with Store(load_config(site.config)) as store:
        assert len(labelled_mail(store)) == 1


def test_nothing_is_kept_without_room(tmp_path):
    site = Site(tmp_path, remember_mb=0)
    junk = site.junk("ann", [0])
    assert site.spam() == {0}
    shutil.rmtree(junk)
    assert site.spam() == set()


@pytest.mark.parametrize("login", ["Ann@example.org", "ann"])
def test_one_person_has_one_vote(site, run, login):
    run("learn", site.config, "--user", login, "--spam", site.junk("ann", [0]))
    (site.folder / "mail/example.org/alias").symlink_to("ann")
    write_mail(site.place("bo"), BAD, [0], ":2,S")
    assert site.spam() == set()
    site.junk("cy", [0])
    assert site.spam() == {0}


@pytest.mark.parametrize("name", ["ann@example.org", "ann"])
def test_an_ignored_users_folders_reports_and_remembered_spam_are_ignored(site, run, name):
    junk = site.junk("ann", [0])
    site.junk("bo", [3])
    assert site.spam() == {0, 3}
    shutil.rmtree(junk)
    run("learn", site.config, "--user", "ann@example.org", "--spam", site.junk("ann", [1]))
    assert Site(site.folder, ignore_users=[name]).spam() == {3}


def test_retrain_accounts_for_folders_and_eval_knows_its_training_mail(tmp_path):
    site = Site(tmp_path, starter_until=10)
    inbox = write_mail(site.place("ann"), GOOD, range(40), ":2,S")
    junk = site.junk("ann", range(30))
    first = milterd("retrain", "-v", "-c", site.config)
    assert (first.returncode, first.stderr) == (0, "")
    assert "ann/Maildir/.Junk: 0 ham, 30 spam\n" in first.stdout
    shutil.rmtree(junk)
    assert "nothing new to learn" in milterd("retrain", "-v", "-c", site.config).stdout
    measured = milterd("eval", "-c", site.config, "--ham", inbox).stdout
    assert "was trained on 30 of these 40 messages" in measured


def test_eval_knows_what_train_was_given(tmp_path):
    ham, spam = (write_mail(tmp_path / topic, topic, range(12)) for topic in (GOOD, BAD))
    (ham / "notes.txt").write_text("Our good mail.")
    trained = milterd("train", "--out", tmp_path / "model", "--ham", ham, "--spam", spam)
    assert "Read 12 ham" in trained.stdout
    assert trained.stderr == f"milterd: {ham}/notes.txt: is a text with no mail header (left out)\n"
    write_mail(spam, BAD, range(12, 15))
    measured = milterd("eval", "--model", tmp_path / "model", "--spam", spam).stdout
    assert "was trained on 12 of these 15 messages" in measured
    assert "of 3 spam" in measured
