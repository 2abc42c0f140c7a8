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
from tests.mta.dovecot import MAIL_GROUP, MAIL_USER, REPORT_GROUP, Dovecot
from tests.site_mail import BAD, GOOD, mail, milterd, trusted_corpus

ROOT = Path(__file__).parents[2]
ANN, BO = "ann@example.org", "bo@example.org"
NEW_SPAM = f"{GOOD}+coins"  # half its words are those of good mail


@pytest.fixture
def dovecot():
    with Dovecot() as server:
        yield server


def learning(dovecot):
    return {"socket": dovecot.report_socket, "group": REPORT_GROUP}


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
            ("Junk", "&XfJSIJZk-", True),  # 已删除
        ]:
            imap.move_all(source, target)
            assert reports(daemon) == ([] if spam is None else [(ANN, spam)]), dovecot.log
        daemon.stop()
        imap.move_all("&XfJSIJZk-", "Junk")
        assert imap.select("Junk") == ("OK", [b"1"])  # a move does not depend on the daemon


def test_only_the_group_may_report(dovecot, tmp_path):
    def report(group):
        command = [dovecot.milterd, "learn", "-c", config, "--user", ANN, "--spam", "-"]
        identity = {"user": MAIL_USER, "group": group, "extra_groups": []}
        return subprocess.run(command, input=mail(BAD, 0), capture_output=True, **identity)

    with Daemon(tmp_path, learning=learning(dovecot)) as daemon:
        config = dovecot.folder / "milterd.yaml"
        config.write_bytes(daemon.config.read_bytes())
        assert b"Permission denied" in report(MAIL_GROUP).stderr
        assert reports(daemon) == []
        assert report(REPORT_GROUP).stdout == b"1 learned as spam, 0 unchanged\n"
        assert report(REPORT_GROUP).stdout == b"0 learned as spam, 1 unchanged\n"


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
        for number in range(15):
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
