"""Two daemons and a trainer that share nothing but a real PostgreSQL."""

from harness.clients import send_mail, web
from harness.daemon import Daemon
from harness.loopback import wait_for
from harness.sink import Sink
from tests.postgres import PASSWORD, running_postgres
from tests.site_mail import BAD, GOOD, mail, milterd, trusted_corpus, write_config

TOKEN = "a-long-enough-learning-token"


def test_reports_and_versions_are_shared_and_mail_outlives_the_database(tmp_path):
    def tagged(daemon, raw):
        assert send_mail(daemon.ports["proxy"], raw).startswith(b"250")
        return sink.deliveries[-1].headers["X-Spam-Flag"] == "YES"

    def both_come_to_tag(raw, expected=True):
        wait_for(lambda: tagged(one, raw) == tagged(two, raw) == expected, "both daemons")

    def learn(path, raw):
        return web(one.ports["http"], path, raw, {"Authorization": f"Bearer {TOKEN}"})[0]

    spam, reported = mail(BAD, 999), mail(GOOD, 999)
    with running_postgres() as postgres, Sink() as sink:
        shared = {"database": postgres.new_database()}
        trainer = write_config(tmp_path, training=trusted_corpus(tmp_path), **shared)
        with (
            Daemon(tmp_path / "one", sink.port, http={"learn_token": TOKEN}, **shared) as one,
            Daemon(tmp_path / "two", sink.port, **shared) as two,
        ):
            both_come_to_tag(spam, False)
            done = milterd("retrain", "-c", trainer)
            assert (done.returncode, done.stderr) == (0, "")
            both_come_to_tag(spam)
            assert learn("/learnspam", reported) == 200
            both_come_to_tag(reported)

            with postgres.down():
                wait_for(lambda: "stay in force" in two.log, "the outage in the log")
                assert tagged(one, spam) and tagged(two, spam) and tagged(two, reported)
                assert learn("/learnham", reported) == 503
                assert milterd("retrain", "-c", trainer).returncode == 2
                two.stop()
                assert tagged(two.start(), spam)

            assert learn("/learnham", reported) == 200
            both_come_to_tag(reported, False)
            assert milterd("model", "-c", trainer, "rollback").returncode == 0
            both_come_to_tag(spam, False)
            assert PASSWORD not in one.log + two.log
    assert not list(tmp_path.rglob("*.sqlite"))
