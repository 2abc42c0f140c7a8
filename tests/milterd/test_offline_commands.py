"""`train`, `eval` and `scan`, as a user runs them."""

import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from harness import samples
from training.starter import CORPUS_DIR

HAM, SPAM = CORPUS_DIR / "ham" / "friends-chat.mbox", CORPUS_DIR / "spam" / "invoice-sellers.mbox"


def milterd(*arguments, stdin=b"", env=None):
    command = [sys.executable, "-m", "milterd", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, check=False, env=env)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def scan(*arguments, stdin=b""):
    status, out, err = milterd("scan", "--json", *arguments, stdin=stdin)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_train_then_scan_in_input_order(tmp_path):
    status, out, err = milterd("train", "--out", tmp_path / "model", "--ham", HAM, "--spam", SPAM)
    assert (status, err) == (0, "")
    assert "Read 30 ham and 60 spam" in out
    records = scan("--model", tmp_path / "model", SPAM, HAM, "-", stdin=samples.SPAM_ZH)
    sources = [f"{SPAM}:{n}" for n in range(1, 61)] + [f"{HAM}:{n}" for n in range(1, 31)] + ["-"]
    assert [record["source"] for record in records] == sources
    assert {record["verdict"] for record in records[60:90]} == {"ham"}
    assert records[-1]["verdict"] == "spam"


def test_json_explains_and_its_evidence_sums_to_the_score():
    (record,) = scan(
        "--explain", "-", stdin=samples.compose("代*開*發*票", samples.INVOICE_ADVERT).as_bytes()
    )
    assert record["score"] == pytest.approx(sum(e["score"] for e in record["evidence"]))
    assert set(record["filters"]) == {"ngram", "keyword_knn", "multilevel", "signs"}
    assert record["text"].startswith("代*開*發*票\n")
    assert record["folded"].startswith("代开发票")
    assert record["images"] == []


def test_lines_are_short_texts(tmp_path):
    path = tmp_path / "sms.txt"
    path.write_bytes(f"{samples.INVOICE_ADVERT}\r\n\r\n{samples.MEETING_NOTE}\r\n".encode("gbk"))
    found = [(record["source"], record["verdict"]) for record in scan("--lines", path)]
    assert found == [(f"{path}:1", "spam"), (f"{path}:2", "ham"), (f"{path}:3", "ham")]


def test_mail_cannot_drive_the_terminal():
    raw = (
        b"Subject: =?utf-8?q?a=1B[2J=C2=9B=E2=80=AE?=\r\nContent-Type: a/b; name=\x1b[2J\r\n\r\nhi"
    )
    status, out, _ = milterd("scan", "--explain", "-", stdin=raw)
    assert status == 0
    assert "[2J" in out
    assert not set(out) & set("\x1b\x9b\u202e")


def test_scanning_text_loads_no_training_or_picture_library():
    _, out, imports = milterd(
        "scan", "-", stdin=samples.HAM_EN, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    )
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert out.startswith("ham")
    assert "filters.scanner" in loaded, "the workers' imports are listed too"
    assert not loaded & {"sklearn", "torch", "scipy", "matplotlib", "onnxruntime", "cv2", "jieba"}


def test_report_is_self_contained_and_keeps_mail_as_text(tmp_path):
    mistake = tmp_path / "<i>.eml"
    mistake.write_bytes(samples.compose("<script>x</script>", samples.INVOICE_ADVERT).as_bytes())
    report = tmp_path / "report.html"
    status, out, _ = milterd("eval", "--ham", mistake, HAM, "--spam", SPAM, "--report", report)
    page = report.read_text()
    assert status == 0
    assert "1 of 31" in out
    assert page.count("<svg") == 2
    assert "&lt;script&gt;" in page
    assert not any(markup in page for markup in ("<script", "<i>", "src=", 'href="http'))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["train", "--out", "{}/m", "--ham", "{}", "--spam", SPAM], "{}: no messages found"),
        (["train", "--out", "{}/m", "--ham", HAM], "no spam to train on"),
        (["train", "--out", "{}/m", "--mailbox", "{}"], "{}: not a Maildir"),
        (["train", "--out", "{}/m", "--ham", HAM, "--spam", HAM], "both ham and spam"),
        (["eval"], "name some mail"),
        (["scan", "{}/none.eml"], "{}/none.eml: no such file"),
        (["scan", "--model", "{}", HAM], "{}/manifest.json: cannot read the model"),
    ],
)
def test_bad_input_gets_one_clear_line(tmp_path, arguments, cause):
    status, _, err = milterd(*(str(argument).format(tmp_path) for argument in arguments))
    assert status == 2
    assert cause.format(tmp_path) in err
    assert err.count("\n") == 1
    assert not list(tmp_path.iterdir())


def test_a_config_names_the_model_for_scan_and_eval(tmp_path, model_dir):
    config = tmp_path / "milterd.yaml"
    config.write_text(f"model: {model_dir}\nstate_dir: {tmp_path}\npolicy: {{tag_at: 500}}\n")
    (record,) = scan("-c", config, "-", stdin=samples.SPAM_ZH)
    assert record["verdict"] == "ham"
    assert record["score"] > 10
    milterd("eval", "-c", config, "--spam", SPAM, "--report", tmp_path / "report.html")
    assert "Model 0123456789ab" in (tmp_path / "report.html").read_text()


def test_version():
    assert milterd("--version") == (0, f"milterd {version('milterd')}\n", "")
