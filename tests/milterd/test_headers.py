import email.policy
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.verdict import Evidence
from milterd.headers import stamp
from milterd.policy.decision import Action, Decision, Thresholds

SPAM = Decision(Action.TAG, 7.25, (Evidence("NGRAM", 7.25, "发票"),), Thresholds(5.0, None, None))
OURS = (
    b"X-Spam-Flag: YES\r\nX-Spam-Status: Yes, score=7.2 required=5.0 tests=NGRAM\r\n"
    b"X-Spam-Score: 7.2\r\nX-Spam-Level: *******\r\n"
)
FORGED = [
    b"X-Spam-Flag: NO\r\n",
    b"x-SPAM-status \t: No,\r\n\tscore=0\r\n more\r\n",
    b"X-Spam-:\r\n",
]
HONEST = [
    b"To: a\r\n X-Spam-Flag: NO\r\n",
    b"X-Spammy: 1\r\n",
    b"Subject: \xb7\xa2\r\n",
    b"junk\r\n",
]


@given(st.lists(st.sampled_from(FORGED + HONEST)), st.binary())
def test_forged_fields_go_and_every_other_byte_stays(fields, body):
    rest = b"\r\nX-Spam-Flag: NO\r\n" + body
    kept = b"".join(field for field in fields if field in HONEST)
    assert stamp(b"".join(fields) + rest, SPAM) == OURS + kept + rest


def test_an_mbox_line_stays_first_and_line_endings_are_kept():
    stamped = stamp(b"From a Thu\nTo: b\n\nhi\n", SPAM)
    assert stamped == b"From a Thu\n" + OURS.replace(b"\r", b"") + b"To: b\n\nhi\n"


def test_many_symbols_are_folded():
    names = [f"SYMBOL_NUMBER_{n}" for n in range(40)]
    decision = replace(SPAM, score=1000.0, evidence=tuple(Evidence(n, 1, "") for n in names))
    stamped = stamp(b"\r\n", decision)
    assert max(map(len, stamped.splitlines())) <= 78
    status = email.message_from_bytes(stamped)["X-Spam-Status"]
    assert "".join(status.split()).endswith("tests=" + ",".join(names))


@pytest.mark.parametrize("prefix", ["[SPAM]", "[垃圾]"])
@pytest.mark.parametrize(
    ("field", "shown"),
    [(b"subject: hi\r\n", " hi"), (b"Subject: =?gb2312?b?xOO6ww==?=\r\n", " 你好"), (b"", "")],
)
def test_the_subject_prefix_is_shown_once(prefix, field, shown):
    decision = replace(SPAM, subject_prefix=prefix)
    twice = stamp(stamp(field + b"To: a\r\n\r\nhi\r\n", decision), decision)
    subjects = email.message_from_bytes(twice, policy=email.policy.default).get_all("Subject")
    assert subjects == [prefix + shown]


def test_a_dry_run_leaves_another_filters_verdict():
    stamped = stamp(b"X-Spam-Score: 1\r\nX-Spam-Flag: YES\r\n\r\n", replace(SPAM, dry_run=True))
    assert stamped == b"X-Spam-Score: 7.2\r\nX-Spam-Flag: YES\r\n\r\n"
