import base64
from email.header import Header
from email.message import EmailMessage
from email.policy import SMTP
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from filters import reading
from filters.reading import read_message, read_salvage
from filters.reading.decoding import from_base64
from filters.reading.headers import decode_words, parameters
from filters.reading.links import link_to
from harness.samples import INVOICE_ADVERT, MEETING_NOTE, compose

CASES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("mail-cases/*.eml"))]
WORDS = st.text("abcXYZ09=?_-发票會議é", min_size=1, max_size=60)
SYNTAX = [
    b"\r\n",
    b"\n\n",
    b"--",
    b"=?",
    b"?=",
    b"\0",
    b'"',
    b"<",
    b";",
    b"\xff",
    b"boundary=",
    b"*0*=",
]


@given(st.binary(max_size=200), st.integers(1, 80))
def test_base64_survives_lost_padding_and_stray_characters(data, width):
    encoded = base64.b64encode(data).rstrip(b"=")
    assert from_base64(b" !\r\n".join(encoded[i : i + width] for i in range(0, 300, width))) == data


@given(WORDS, st.sampled_from(["utf-8", "gb18030"]))
def test_encoded_words_round_trip(text, charset):
    assert decode_words(Header(text, charset).encode().replace("\n", "").encode()) == text


@given(
    st.lists(WORDS, min_size=1, max_size=4, unique=True),
    st.sampled_from(["base64", "quoted-printable", "8bit"]),
)
def test_every_part_of_a_generated_message_is_read(texts, encoding):
    mail = EmailMessage(SMTP)
    mail.set_content(texts[0], cte=encoding)
    for text in texts[1:]:
        outer = EmailMessage(SMTP)
        outer.set_content(text, cte=encoding)
        outer.add_attachment(mail)
        mail = outer
    assert read_message(mail.as_bytes()).body.split("\n") == texts[::-1]


@settings(max_examples=400)
@given(
    st.sampled_from(CASES),
    st.lists(
        st.tuples(
            st.floats(0, 1), st.integers(0, 20), st.sampled_from(SYNTAX) | st.binary(max_size=6)
        ),
        max_size=6,
    ),
)
def test_damaged_mail_needs_no_salvage_and_survives_it(raw, edits):
    for where, dropped, inserted in edits:
        at = int(where * len(raw))
        raw = raw[:at] + inserted + raw[at + dropped :]
    for message in (reading._read(raw), read_salvage(raw)):
        assert b"\0" not in message.text.encode()


def test_a_fault_in_the_reader_falls_back_to_the_text(monkeypatch):
    monkeypatch.setattr(reading.mime, "split", lambda raw: 1 / 0)
    message = read_message(compose("发票", INVOICE_ADVERT * 4).as_bytes())
    assert INVOICE_ADVERT in message.body
    assert [e.symbol for e in message.findings] == ["LIMIT_TEXT_ONLY"]


@pytest.mark.parametrize(
    ("header", "sender"),
    [
        (b"From: Li <Li@A.example>", "li@a.example"),
        (b'From: "boss@good.example" <x@evil.example>', "x@evil.example"),
        (b'From: "<boss@good.example>" <x@evil.example>', "x@evil.example"),
        (b"From: x@evil.example (boss@good.example)", "x@evil.example"),
        (b"From: a@good.example, x@evil.example", ""),
        (b"From: a@good.example\r\nFrom: x@evil.example", ""),
    ],
)
def test_sender_is_the_one_real_address(header, sender):
    assert read_message(header + b"\r\n\r\nhi").sender == sender


def test_parameter_continuations_are_joined():
    value = b"attachment; filename*0*=gbk''%B7%A2; filename*1*=%C6%B1; filename*2=\".pdf\""
    assert parameters(value)["filename"].decode() == "发票.pdf"


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("HTTP://Bank.example:8080/x", "bank.example"),
        ("https://bank.example@evil.example/", "evil.example"),
        ("https://evil.example\\@bank.example/", "evil.example"),
        ("http://%65vil.example", "evil.example"),
        ("http://xn--fiqs8s.example/", "中国.example"),
        ("http://[::1]:80/", "[::1]"),
    ],
)
def test_link_leads_where_a_browser_would_go(url, host):
    assert link_to(url).host == host


def test_multipart_without_its_delimiter_is_text():
    raw = b"Content-Type: multipart/mixed; boundary=b\r\n\r\ncheap pills"
    assert read_message(raw).body == "cheap pills"


def test_base64_forward_is_opened():
    inner = base64.encodebytes(compose("内层", MEETING_NOTE).as_bytes())
    raw = b"Content-Type: message/rfc822\r\nContent-Transfer-Encoding: base64\r\n\r\n" + inner
    assert read_message(raw).body == f"内层\n{MEETING_NOTE}"


def test_text_that_begins_like_a_picture_stays_text():
    assert read_message(b"Subject: x\r\n\r\nGIF89a cheap pills").body == "GIF89a cheap pills"


@pytest.mark.parametrize(
    "prefix", ["[SPAM] ", "***SPAM*** ", "【垃圾邮件】", "{Spam?} [SPAM:7.5] "]
)
def test_another_filters_subject_tag_is_dropped(prefix):
    assert read_message(compose(prefix + "hello", "x").as_bytes()).subject == "hello"
