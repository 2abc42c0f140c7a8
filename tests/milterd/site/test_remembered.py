import time
import zlib

import pytest

from milterd.site import remembered as module
from milterd.site.remembered import Filing, Remembered

ROOM = 1 << 20
MAIL = zlib.compress(b"mail")


@pytest.fixture
def remembered(database):
    return Remembered(database)


def test_a_message_goes_with_its_last_filing(remembered):
    filings = [("a", "ann@example.org"), ("a", "bo"), ("b", "ann@example.org"), ("c", "bo")]
    remembered.add({Filing(*filing): MAIL for filing in filings}, ROOM)
    assert remembered.forget_user("Ann@example.org") == 2
    assert (remembered.raw("a"), remembered.raw("b")) == (b"mail", None)
    assert remembered.remove([f for f in remembered.filings() if f.digest == "a"]) == 1
    assert remembered.forget_user("bo@example.org") == 1
    assert (remembered.filings(), remembered.raw("a"), remembered.raw("c")) == ([], None, None)


def test_what_is_not_seen_expires_but_not_by_one_leap_of_the_clock(remembered, monkeypatch):
    remembered.add({Filing("old", "ann"): MAIL, Filing("seen", "ann"): MAIL}, ROOM)
    start, left = time.time(), []
    for days in (400, 0, 20, 40):
        monkeypatch.setattr(time, "time", lambda days=days: start + days * 86_400)
        remembered.age({"seen"}, keep_days=60)
        left.append([filing.digest for filing in remembered.filings()])
    assert left == [["old", "seen"]] * 3 + [["seen"]]


def test_one_user_cannot_push_out_the_others(remembered, monkeypatch):
    honest = {Filing(f"z{n}", "ann"): MAIL for n in range(3)}
    remembered.add(honest, ROOM)
    remembered.add({Filing(f"a{n}", "bo"): MAIL for n in range(50)}, 10 * len(MAIL))
    assert len(remembered.filings()) == 10
    monkeypatch.setattr(module, "MAX_ROWS", 6)
    remembered.add({}, ROOM)
    assert len(remembered.filings()) == 6
    assert honest.keys() <= set(remembered.filings())
