"""From a user's move in Dovecot to a changed verdict behind Postfix, with the shipped files."""

import subprocess
import sys
from pathlib import Path

import pytest

from harness.daemon import Daemon
from harness.loopback import wait_for
from harness.postfix import Postfix
from harness.sink import Sink
from milterd.config import load_config
from milterd.site.store import Store
from tests import needs
from tests.mta.dovecot import MAIL_ID, REPORT_GROUP, VERSIONS, Dovecot
from tests.site_mail import BAD, GOOD, mail, milterd, trusted_corpus

ROOT = Path(__file__).parents[2]
ANN, BO = "ann@example.org", "bo@example.org"
NEW_SPAM = f"{GOOD}+coins+coins"  # a third of its words are those of good mail


@pytest.fixture(params=VERSIONS)
def dovecot(request):
    with Dovecot(request.param) as server:
        server.follow("dovecot.md", "Learn from moved messages")
        yield server


def learning(dovecot):
    return {"socket": dovecot.report_socket, "group": str(REPORT_GROUP)}


def reports(daemon):
    config = load_config(daemon.config)
    with Store(config) as store:
        return [(r.reporter, r.spam) for r in store.reports.all()]


def run_cron_job(config):
    *_, user, command = (ROOT / "etc/cron.d/milterd").read_text().splitlines()[-1].split(None, 6)
    assert user == "root"
    command = command.replace("/etc/milterd/milterd.yaml", str(config))
    environment = {"PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin"}
    done = subprocess.run(command, shell=True, env=environment, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_what_each_move_teaches(dovecot, tmp_path):
    with Daemon(tmp_path, learning=learning(dovecot)) as daemon, dovecot.login(ANN) as imap:
        imap.deliver(mail(BAD, 0))
        for source, target, spam in [
            ("INBOX", "Archive", None),
            ("Archive", "Junk", True),
            ("Junk", "INBOX", False),
            ("INBOX", "Junk", True),
            ("Junk", "Trash", True),
            ("Trash", "Junk", True),
            ("Junk", "已删除", True),
            ("已删除", "垃圾邮件", True),
            ("垃圾邮件", "Gone", True),  # marked as \Trash
            ("Gone", "Spam", True),
            ("Spam", "Phishing", True),
            ("Phishing", "Spam", True),
            ("Spam", "Not Spam", False),
            ("Not Spam", "Orders.Bulk", False),
            ("Orders.Bulk", "垃圾桶", False),
            ("垃圾桶", "Spam filters", False),
        ]:
            imap.move_all(source, target)
            expected = [] if spam is None else [(ANN, spam)]
            assert reports(daemon) == expected, (source, target, dovecot.log)
        assert not dovecot.mail_errors
        daemon.stop()
        imap.move_all("Spam filters", "Junk")
        assert imap.count("Junk") == 1  # a move does not depend on the daemon


def test_every_usual_spam_folder_teaches(dovecot, tmp_path):
    def labels():
        return [event["label"] for event in daemon.events("report")]

    # "Unwanted" is marked as \Junk.
    folders = ["垃圾邮件", "垃圾郵件", "垃圾箱", "Junk E-mail", "SPAM", "INBOX.Spam", "Unwanted"]
    with Daemon(tmp_path, learning=learning(dovecot)) as daemon, dovecot.login(ANN) as imap:
        imap.deliver(mail(BAD, 0))
        for done, folder in enumerate(folders, 1):
            imap.move_all("INBOX", folder)
            imap.move_all(folder, "INBOX")
            assert labels() == ["spam", "ham"] * done, (folder, dovecot.log)
        imap.deliver(mail(BAD, 1), "垃圾邮件")  # as a client without MOVE or COPY does
        imap.move_all("垃圾邮件", "Unwanted")
        assert labels()[2 * len(folders) :] == ["spam"]


@pytest.mark.parametrize("dovecot", ["2.3"], indirect=True)
def test_only_the_group_may_report(dovecot, tmp_path):
    def report(group):
        command = f"milterd learn -c /run/milterd.yaml --user {ANN} --spam -"
        return dovecot.run(command, f"{MAIL_ID}:{group}", mail(BAD, 0))

    config = "learning: {socket: /run/milterd/report.sock, group: milterd-report}"
    (dovecot.folder / "run/milterd.yaml").write_text(config)
    with Daemon(tmp_path, learning=learning(dovecot)) as daemon:
        assert b"Permission denied" in report(MAIL_ID).stderr
        assert reports(daemon) == []
        assert report(REPORT_GROUP).stdout == b"1 learned as spam, 0 unchanged\n"
        assert report(REPORT_GROUP).stdout == b"0 learned as spam, 1 unchanged\n"


@pytest.mark.parametrize("dovecot", ["2.3"], indirect=True)
def test_from_a_move_through_cron_to_a_new_verdict_and_back(dovecot, tmp_path):
    def tagged(raw, recipient):
        count = len(sink.deliveries)
        assert postfix.send(raw, recipients=[recipient]).startswith(b"250")
        return sink.wait(count + 1)[-1].headers["X-Spam-Flag"] == "YES"

    needs.program("postfix")
    settings = {"learning": learning(dovecot), "training": trusted_corpus(tmp_path)}
    with (
        Sink() as sink,
        Postfix("after-queue", sink.port) as postfix,
        postfix.daemon(tmp_path, **settings) as daemon,
        dovecot.login(ANN) as imap,
    ):
        assert run_cron_job(daemon.config) == (0, "")
        wait_for(lambda: tagged(mail(BAD, 999), BO), "the first version")
        fresh, near_copy = mail(NEW_SPAM, 999), mail(NEW_SPAM, 0, extra=" once more")
        for number in range(30):
            assert not tagged(mail(NEW_SPAM, number), ANN)
            imap.deliver(sink.deliveries[-1].data)

        imap.move_all("INBOX", "Junk")
        wait_for(lambda: tagged(near_copy, ANN), lambda: dovecot.log)
        assert not tagged(near_copy, BO)
        assert not tagged(fresh, BO)

        assert run_cron_job(daemon.config) == (0, "")
        wait_for(lambda: tagged(fresh, BO), "the second version")
        assert not tagged(mail(GOOD, 999), BO)

        assert milterd("model", "-c", daemon.config, "rollback").returncode == 0
        wait_for(lambda: not tagged(fresh, BO), "the rollback")
        assert tagged(mail(BAD, 999), BO)


def test_timer_and_its_unit_are_valid_and_confined(tmp_path):
    analyze = needs.program("systemd-analyze")
    for unit in (ROOT / "systemd").glob("milterd-retrain.*"):
        text = unit.read_text().replace("/usr/local/bin/milterd", sys.executable)
        (tmp_path / unit.name).write_text(text)
    verify = [analyze, "verify", "--recursive-errors=no", *tmp_path.iterdir()]
    assert subprocess.run(verify, capture_output=True, text=True).stderr == ""
    service = tmp_path / "milterd-retrain.service"
    security = [analyze, "security", "--offline=true", "--threshold=25", service]
    assert subprocess.run(security, capture_output=True).returncode == 0
