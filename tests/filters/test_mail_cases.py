import json
from pathlib import Path

import pytest

from filters.folding import fold
from filters.reading import read_message

CASES = Path(__file__).parent / "mail-cases"
EXPECTED = json.loads((CASES / "expect.json").read_text())


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("name", EXPECTED)
def test_case_is_read_as_its_recipient_sees_it(name):
    expected, message = EXPECTED[name], read_message((CASES / name).read_bytes())
    for wanted in expected.get("text", []):
        assert squeezed(wanted) in squeezed(message.text)
    for unwanted in expected.get("not_text", []):
        assert squeezed(unwanted) not in squeezed(message.text)
    for wanted in expected.get("folded", []):
        assert squeezed(wanted) in squeezed(fold(message.text))
    if "images" in expected:
        assert [a.kind for a in message.attachments] == ["picture"] * expected["images"]


def test_file_names_are_decoded():
    message = read_message((CASES / "encoded-file-names.eml").read_bytes())
    assert message.file_names == ("会场座位示意图.png", "停车指引.gif")
