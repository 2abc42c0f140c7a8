"""The commands for history and lists on a store alone: bad input, import, erasure and backup."""

import json

import pytest

from milterd.config import load_config
from milterd.site.store import Store
from tests.history_site import ANN, BOB, RAW, add, hold
from tests.site_mail import write_config


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["history", "--since", "soon"], "--since: 'soon' is not a time"),
        (["history", "--until", "99999999999d"], "--until"),
        (["history", "--limit", "0"], "--limit"),
        (["history", "show", "1; DROP"], "is not the id of a message"),
        (["release", "f" * 16], "is not the id of a message"),
        (["stats", "--days", "0"], "from 1 to"),
        (["lists", "allow", "a@b.example", "*@*"], "would match every sender"),
        (["lists", "--user", ANN, "block", "192.0.2.1"], "only the site's lists"),
        (["lists", "--user", "", "block", "a@b.example"], "is not an address"),
        (["lists", "import", "/nonexistent"], "/nonexistent: No such file"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(run, tmp_path, arguments, cause):
    file = write_config(tmp_path)
    status, out, error = run(arguments[0], file, *arguments[1:])
    assert (status, out, error.count("\n")) == (2, "", 1) and cause in error
    assert run("lists", file, "show") == (0, "", "")


def test_a_strangers_text_cannot_drive_the_terminal(run, config, config_file):
    odd = "\x1b[2J\nId: \udcff"
    with Store(config) as store:
        id = add(store, "tag", b"\n\x1b[2J", subject=odd, author_name=odd, recipients=(odd,))
    assert run("history", config_file)[1].count("\n") == 1
    assert json.loads(run("history", config_file, "--json")[1])["subject"] == odd
    assert "\x1b" not in run("history", config_file, "show", id)[1]


def test_a_long_history_is_paged_without_gaps(run, config, config_file, monkeypatch):
    monkeypatch.setattr("milterd.commands.history.PAGE_ROWS", 2)
    monkeypatch.setattr("milterd.commands.history.TEXT_ROWS", 3)
    with Store(config) as store:
        ids = [add(store) for _ in range(5)]
    lines = run("history", config_file, "--json")[1].splitlines()
    assert [json.loads(line)["id"] for line in lines] == ids[::-1]
    _, out, error = run("history", config_file)
    assert out.count("\n") == 3 and "--limit" in error


def test_import_names_bad_lines_and_takes_what_show_prints(run, config_file, tmp_path):
    file = tmp_path / "local.cf"
    file.write_text("whitelist_from a\\#b@x.example\nscore A 1\nblacklist_from *@*.y.example\n")
    status, out, error = run("lists", config_file, "import", file)
    assert (status, out) == (0, "1 allowed, 1 blocked, 0 unchanged\n")
    assert f"{file}: line 2: score" in error
    file.write_text(shown := run("lists", config_file, "show")[1])
    run("lists", config_file, "--user", ANN, "import", file)
    assert run("lists", config_file, "show", "--user", ANN)[1] == shown


def test_forgetting_a_user_leaves_nothing_in_the_file(run, tmp_path):
    file = write_config(tmp_path)
    run("lists", file, "--user", ANN, "block", "a@b.example")
    with Store(load_config(file)) as store:
        hold(store)
        add(store, recipients=(ANN, BOB))
    assert "2 from the history" in run("reports", file, "forget", "--user", ANN)[1]
    left = (tmp_path / "state" / "store.sqlite").read_bytes()
    assert ANN.encode() not in left and RAW not in left and BOB.encode() in left


def test_a_backup_holds_history_held_mail_and_lists(run, config, config_file, tmp_path):
    run("lists", config_file, "block", "a@b.example")
    with Store(config) as store:
        id = hold(store)
        add(store, subject="报价")

    def seen():
        commands = (["history", "--json"], ["history", "show", id], ["lists", "show"], ["stats"])
        return [run(name, config_file, *rest) for name, *rest in commands]

    before = seen()
    assert run("backup", config_file, tmp_path / "backup")[0] == 0
    run("reports", config_file, "forget", "--user", ANN)
    run("lists", config_file, "remove", "a@b.example")
    assert seen() != before
    assert run("restore", config_file, tmp_path / "backup")[0] == 0
    assert seen() == before
