import json
from pathlib import Path

import pytest

from filters import STARTER_DIR
from filters.folding import fold
from filters.model import load_model
from filters.reading import read_message
from filters.scanner import Scanner
from filters.verdict import SPAM_THRESHOLD
from training.mailboxes.files import read_messages

CASES = Path(__file__).parent / "mail-cases"
EXPECTED = json.loads((CASES / "expect.json").read_text())
READING_KEYS = {"text", "not_text", "folded", "images"}
SCANNING_KEYS = {"qr", "link_hosts", "verdict", "not_symbols"}


@pytest.fixture(scope="module")
def starter():
    return Scanner(load_model(STARTER_DIR))


def squeezed(text):
    return "".join(text.split())


def saved(name):
    (mail,) = read_messages(CASES / name)
    return mail.raw


def cases_with(keys):
    return [name for name, expected in EXPECTED.items() if keys & set(expected)]


def test_every_case_and_every_key_is_checked():
    assert set(cases_with(READING_KEYS | SCANNING_KEYS)) == {p.name for p in CASES.glob("*.eml")}
    assert set().union(*EXPECTED.values()) == {"kind"} | READING_KEYS | SCANNING_KEYS


@pytest.mark.parametrize("name", cases_with(READING_KEYS))
def test_case_is_read_as_its_recipient_sees_it(name):
    expected, message = EXPECTED[name], read_message(saved(name))
    for wanted in expected.get("text", []):
        assert squeezed(wanted) in squeezed(message.text)
    for unwanted in expected.get("not_text", []):
        assert squeezed(unwanted) not in squeezed(message.text)
    for wanted in expected.get("folded", []):
        assert squeezed(wanted) in squeezed(fold(message.text))
    if "images" in expected:
        assert [a.kind for a in message.attachments] == ["picture"] * expected["images"]


@pytest.mark.parametrize("name", cases_with(SCANNING_KEYS))
def test_case_is_judged_with_its_attachments(starter, name):
    expected, scan = EXPECTED[name], starter.scan(saved(name))
    message = scan.document.message
    codes = {*message.codes, *(code for image in scan.images for code in image.qr)}
    assert set(expected.get("qr", [])) <= codes
    assert set(expected.get("link_hosts", [])) <= {link.host for link in message.links}
    assert not set(expected.get("not_symbols", [])) & {e.symbol for e in scan.verdict.evidence}
    if "verdict" in expected:
        assert ("spam" if scan.verdict.score >= SPAM_THRESHOLD else "ham") == expected["verdict"]


def test_file_names_are_decoded():
    message = read_message(saved("encoded-file-names.eml"))
    assert message.file_names == ("会场座位示意图.png", "停车指引.gif")
