"""`learn`, `retrain`, `model` and `campaigns`, as an admin runs them."""

import json
import resource
import shutil
import subprocess
import sys

import pytest

from filters import STARTER_DIR
from filters.model import load_model
from harness.loopback import crlf, wait_for
from milterd.config import load_config
from milterd.policy.reports import ADMIN
from milterd.site.entries import prepare
from milterd.site.follower import Follower
from milterd.site.store import Store, read_site
from tests.site_mail import (
    BAD,
    GOOD,
    example,
    mail,
    milterd,
    text,
    trusted_corpus,
    write_config,
    write_mail,
)
from training.evaluation import score_examples


@pytest.fixture(scope="module")
def first_retrain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    config = write_config(folder, training=trusted_corpus(folder))
    return config, milterd("retrain", "-c", config)


@pytest.fixture
def trained(first_retrain, tmp_path):
    """The config of a site that has one version."""
    shutil.copytree(first_retrain[0].parent / "state", tmp_path / "state")
    return shutil.copy(first_retrain[0], tmp_path / "milterd.yaml")


def serving(config):
    return read_site(load_config(config))[0]


def stored(config):
    with Store(load_config(config)) as store:
        return [(store.reports.raw(r.digest), r.spam) for r in store.reports.all()]


def record(config, raw, label):
    with Store(config) as store:
        return store.apply([prepare(config, raw)], label, ADMIN)


def test_delivered_copy_is_the_same_message_and_our_fields_are_not_kept(tmp_path):
    path = write_config(tmp_path, policy={"subject_prefix": "[SPAM]"})
    config, sent = load_config(path), mail(BAD, 0, extra="\nX-Spam-Flag: in the body")
    fields = b"X-Spam-Status: Yes, score=9\n\ttests=NGRAM\nx-spam-flag: YES\n"
    assert record(config, fields + sent, "spam")
    assert stored(path) == [(sent, True)]
    delivered = crlf(b"Received: by mx\n" + sent.replace(b"Subject:", b"Subject: [SPAM]"))
    assert not record(config, delivered, "spam")
    assert record(config, delivered, "forget")
    assert stored(path) == []


def test_learn_counts_what_changed(tmp_path, run):
    config, folder = write_config(tmp_path), write_mail(tmp_path / "mail", BAD, range(3))
    assert run("learn", config, "--spam", folder) == (0, "3 learned as spam, 0 unchanged\n", "")
    assert run("learn", config, "--spam", folder)[1] == "0 learned as spam, 3 unchanged\n"
    assert run("learn", config, "--ham", folder)[1] == "3 learned as ham, 0 unchanged\n"
    assert run("learn", config, "--user", "ann", "--forget", folder)[1].startswith("0 forgotten")
    assert run("learn", config, "--forget", folder)[1] == "3 forgotten, 0 unchanged\n"


def test_learn_names_bad_input(tmp_path, run):
    config, folder = write_config(tmp_path), write_mail(tmp_path / "mail", BAD, range(2))
    (tmp_path / "none").mkdir()
    for arguments, cause in [
        ([folder, tmp_path / "typo"], "typo: No such file"),
        ([tmp_path / "none"], "none: holds no messages"),
        (["--user", "", folder], "not an address"),
        (["--user", "a\r\nSet: remote", folder], "not an address"),
        (["--socket", tmp_path / "gone", folder], "needs --user"),
        (["--socket", tmp_path / "gone", "--user", "ann", folder], "gone: No such file"),
    ]:
        status, _, error = run("learn", config, "--spam", *arguments)
        assert (status, cause in error, stored(config)) == (2, True, [])
    (folder / "empty").touch()
    assert "empty: the message is empty" in run("learn", config, "--spam", folder)[2]
    assert len(stored(config)) == 2


def test_follower_follows_reports_versions_and_a_restored_backup(trained, tmp_path, run):
    config = load_config(trained)
    store = config.state_dir / "store.sqlite"
    backup = shutil.copy(store, tmp_path / "backup")
    follower = Follower(config)
    try:
        wait_for(lambda: follower.model_dir == serving(trained) != STARTER_DIR)
        for label, count in (("spam", 1), ("forget", 0), ("ham", 1)):
            record(config, mail(BAD, 0), label)
            wait_for(lambda count=count: len(follower.snapshot.reported) == count)
        run("model", trained, "rollback")
        wait_for(lambda: follower.model_dir == STARTER_DIR)
        backup.replace(store)
        wait_for(lambda: follower.model_dir != STARTER_DIR and not follower.snapshot.reported)
    finally:
        follower.stop()


def test_first_retrain_is_promoted_in_silence_and_a_repeat_adds_nothing(
    first_retrain, trained, run
):
    done = first_retrain[1]
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    model = load_model(serving(trained))
    assert not model.starter
    assert run("retrain", trained, "-v")[:2] == (0, f"nothing new to learn; serving {model.id}\n")
    _, ours, starter, _ = run("model", trained, "list")[1].splitlines()
    assert ours.split()[:2] + ours.split()[4:6] == ["*", model.id, "48", "48"]
    assert "(0/12)" in ours
    assert starter.split()[0] == "starter"


def test_retrain_from_mailboxes_passes_over_a_broken_one(tmp_path):
    for user, numbers in (("ann", range(30)), ("bo", range(30, 60))):
        write_mail(tmp_path / "home" / user / "cur", GOOD, numbers, ":2,S")
        write_mail(tmp_path / "home" / user / ".Junk" / "cur", BAD, numbers, ":2,S")
    (tmp_path / "home" / "broken").mkdir()
    config = write_config(tmp_path, training={"mailboxes": ["home/*"], "starter_until": 20})
    done = milterd("retrain", "-c", config)
    assert (done.returncode, "broken: not a Maildir" in done.stderr) == (0, True)
    assert load_model(serving(config)).manifest["trained_on"]["spam"] == 48


def test_too_little_mail_is_refused_with_the_reason(tmp_path, run):
    config = write_config(tmp_path)
    run("learn", config, "--spam", write_mail(tmp_path / "mail", BAD, range(4)))
    status, output, error = run("retrain", config)
    assert (status, output, serving(config)) == (1, "", STARTER_DIR)
    assert "too little mail to learn from" in error
    assert run("retrain", config, "--wait-for-mail")[::2] == (0, error)


def test_twenty_corrections_already_help_but_the_model_only_tags(tmp_path, run):
    config, unseen = write_config(tmp_path), [example(BAD, n, True) for n in range(50, 70)]
    run("learn", config, "--spam", write_mail(tmp_path / "mail", BAD, range(20)))
    assert run("retrain", config)[0] == 0
    model = load_model(serving(config))
    assert (score_examples(load_model(STARTER_DIR), unseen) >= 5).sum() == 0
    assert (score_examples(model, unseen) >= 5).sum() >= 15
    assert model.starter


def test_spoiled_candidate_is_refused(trained, tmp_path, run):
    before = serving(trained)
    run("learn", trained, "--ham", write_mail(tmp_path / "false", BAD, range(100, 250)))
    status, _, error = run("retrain", trained)
    assert (status, serving(trained)) == (1, before)
    assert "held-out spam" in error


def test_hold_outlasts_a_retrain(trained, tmp_path, run):
    first = serving(trained)
    assert "held" in run("model", trained, "use", "starter")[1]
    run("learn", trained, "--spam", write_mail(tmp_path / "more", BAD, range(100, 105)))
    status, _, error = run("retrain", trained)
    assert (status, "starter is held" in error, serving(trained)) == (0, True, STARTER_DIR)
    run("model", trained, "use", "latest")
    assert serving(trained) not in (first, STARTER_DIR)


def test_killed_or_out_of_disk_retrain_changes_nothing(trained, tmp_path, run):
    before = serving(trained)
    run("learn", trained, "--spam", write_mail(tmp_path / "more", BAD, range(100, 105)))
    with subprocess.Popen([sys.executable, "-m", "milterd", "retrain", "-c", trained]) as first:
        state = str((tmp_path / "state").stat().st_ino)
        with open("/proc/locks") as locks:  # noqa: PTH123
            wait_for(lambda: locks.seek(0) or f":{state} " in locks.read(), "the lock")
        assert run("retrain", trained) == (2, "", "milterd: another retrain is running\n")
        first.kill()
    assert serving(trained) == before

    size = (tmp_path / "state" / "store.sqlite").stat().st_size
    full = milterd(
        *("retrain", "-c", trained),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )
    assert (full.returncode, "store.sqlite" in full.stderr) == (2, True)
    assert serving(trained) == before
    assert run("retrain", trained)[0] == 0
    assert serving(trained) != before


def test_campaigns_come_from_reports_and_junk_and_cannot_steer_the_terminal(tmp_path, run):
    junk = write_mail(tmp_path / "box" / ".Junk" / "cur", BAD, range(4))
    (junk / "tagged").write_bytes(b"X-Spam-Flag: YES\nSubject: a\x1b[2Jb\n\ncall 13800138000\n")
    write_mail(tmp_path / "box" / "cur", GOOD, range(9), ":2,S")
    config = write_config(tmp_path, training={"mailboxes": ["box"]})
    run("learn", config, "--spam", write_mail(tmp_path / "mail", BAD, range(2, 6)))
    kinds = list(map(json.loads, run("campaigns", config, "--json")[1].splitlines()))
    assert [kind["size"] for kind in kinds] == [6, 1]
    shown = run("campaigns", config)[1]
    assert "mobile 13800138000 (1)" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("place", ["report", "ham", "box/cur", None])
def test_campaigns_offer_no_phrase_that_would_block_the_sites_ham(tmp_path, run, place):
    """The mail is model-written. The quotation has the phrase late, and in Traditional."""
    ends = ["电话联系", "欢迎来电洽谈", "点数从优", "验证后付款"]
    for folder in ("spam", "report", "ham", "box/cur"):
        write_mail(tmp_path / folder, GOOD, [0] * (folder != "spam"))
    for number, end in enumerate(ends):
        advert = f"Subject: {number}\n\n有限公司，可代开鸿运发票，免抵押秒到账，{end}\n"
        (tmp_path / "spam" / f"{number}.eml").write_text(advert)
    if place:
        quotation = f"Subject: 報價\n\n{text(GOOD, 1, words=400)}\n含稅，可代開鴻運發票。\n"
        (tmp_path / place / "quotation:2,S").write_text(quotation)
    training = {"spam": ["spam"], "ham": ["ham"], "mailboxes": ["box"]}
    config = write_config(tmp_path, training=training)
    run("learn", config, "--ham", tmp_path / "report")
    kinds = map(json.loads, run("campaigns", config, "--json")[1].splitlines())
    offered = " ".join(phrase for kind in kinds for phrase in kind["phrases"])
    assert "免抵押秒到账" in offered
    assert "有限公司" not in offered  # the starter's ham has it
    assert ("鸿运" in offered) == (place is None)
