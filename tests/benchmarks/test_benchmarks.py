"""Very small runs of the benchmarks that start servers, and proof that the drill can fail."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from harness.ledger import Ledger, recipient
from harness.samples import HAM_EN, HAM_ZH, SPAM_EN, SPAM_ZH
from harness.sink import Delivery
from tests import needs

ROOT = Path(__file__).parents[2]
CLEAN = b"X-Spam-Status: No, score=0.0\r\n"


@pytest.fixture
def namespaces():
    needs.root()
    needs.program("ip")
    if subprocess.run([needs.program("unshare"), "--net", "--mount", "true"]).returncode:
        needs.missing("namespaces cannot be made here")


def rows_of(name, *arguments):
    command = [sys.executable, "-m", f"benchmarks.{name}", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return [line[2:-2].split(" | ") for line in done.stdout.splitlines() if line.startswith("| ")]


def test_a_small_drill_loses_nothing_and_counts_duplicates(namespaces):
    needs.program("postfix")
    stages = ["daemon killed", "workers killed", "milterd's disk full", "model damaged"]
    stages += ["next hop cut at half the body", "next hop cut at its last 250"]
    heading, *rows = rows_of("drill", "--messages", 120, "--repeat", 1, "--only", *stages)
    table = {row[0]: dict(zip(heading[1:], map(int, row[1:]), strict=True)) for row in rows}
    assert table.keys() == {*stages, "all"}
    assert (table["all"]["sent"], table["all"]["lost"]) == (120, 0)
    assert table["all"]["released"] > 0
    assert table["next hop cut at half the body"]["duplicates"] == 0
    assert table["next hop cut at its last 250"]["duplicates"] == 3


def test_a_small_history_is_searched_to_its_oldest_message():
    rows = rows_of("history", "search", "--rows", 10_000)
    assert [row[1] for row in rows[-3:]] == ["1", "1", "1"]


def test_the_audit_finds_a_second_release():
    ledger = Ledger(seed=0)
    ledger.add("stage", 1, pictures=False)
    ledger.releases[0] = {"one release"}
    copy = Delivery([f"RCPT TO:<{recipient(0)}>".encode()], ledger.message(0))
    assert [ledger.audit([copy] * n)["stage"]["released twice"] for n in (1, 2)] == [0, 1]


def test_the_audit_finds_each_breach():
    ledger = Ledger(seed=0)
    ledger.add("stage", 5, pictures=False)

    def delivery(number, fields=CLEAN, cut=None, to=None):
        command = f"RCPT TO:<{to or recipient(number)}>".encode()
        return Delivery([command], fields + ledger.message(number)[:cut])

    deliveries = [
        delivery(0),
        delivery(0, b"X-Spam-Flag: YES\r\nX-Spam-Status: Yes, score=9.0\r\n"),
        delivery(1, cut=-2),
        delivery(2, fields=b""),
        delivery(3, b"X-Spam-Status: No, tests=UNCHECKED\r\n"),
        delivery(4, to="sender@example.net"),
    ]
    found = sum(ledger.audit(deliveries).values(), Counter())
    once = ("duplicates", "misjudged", "altered", "unmarked", "fallbacks", "bounced", "lost")
    assert found == {"sent": 5, **dict.fromkeys(once, 1)}


def test_peers_are_measured_on_the_test_mail(namespaces, tmp_path, model_dir):
    needs.program("bogofilter")
    for part in ("train", "test"):
        for label, messages in {"ham": (HAM_EN, HAM_ZH), "spam": (SPAM_EN, SPAM_ZH)}.items():
            (folder := tmp_path / "ccert" / part / label).mkdir(parents=True)
            for number, raw in enumerate(messages):
                (folder / f"{number}.eml").write_bytes(raw)
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "ccert").symlink_to(model_dir)
    options = ["--models", tmp_path / "models", "--only", "milterd", "bogofilter"]
    assert [row[1:4] for row in rows_of("peers", tmp_path, "--corpus", "ccert", *options)[1:]] == [
        ["milterd", "/checkv2", "100.0%"],
        ["milterd", "milter", ""],
        ["milterd", "SMTP proxy", ""],
        ["bogofilter", "pipe", "100.0%"],
    ]
