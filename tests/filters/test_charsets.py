import base64
import encodings.aliases

import chardet
import pytest
from chardet.output_names import _COMPAT_NAMES
from chardet.registry import REGISTRY
from hypothesis import given
from hypothesis import strategies as st

from filters.reading import decoding, read_message
from filters.reading.decoding import to_text
from filters.reading.headers import decode_words
from harness.samples import INVOICE_ADVERT, PILL_ADVERT

TRADITIONAL = "本週六上午將進行水塔清洗作業，請各位住戶提前儲水，造成不便敬請見諒。"
LABELS = sorted(
    {*encodings.aliases.aliases.values(), "iso-2022-cn", "iso-2022-cn-ext", "replacement"}
    | {"x-user-defined", "punycode", "idna", "unicode_escape", "undefined", "x\0", "未知", ""}
)


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [
        ("utf-7", "utf-7", INVOICE_ADVERT),
        ("unicode-1-1-utf-7", "utf-7", INVOICE_ADVERT),
        ("hz-gb-2312", "hz", INVOICE_ADVERT),
        ("iso-2022-jp", "iso2022_jp", "会議のお知らせ"),
        ("iso-2022-jp", "iso2022_jp_ext", "ｾｰﾙのお知らせ"),
        ("iso-2022-jp-2", "iso2022_jp_2", "代开发票"),
        ("iso-2022-kr", "iso2022_kr", "안녕하세요"),
        ("ks_c_5601-1987", "cp949", "똠방각하"),
        ("shift_jis", "cp932", "①髙橋"),
        ("GB_2312-80", "gb18030", "王喆𠮷"),
        ("gb2312", "gbk", "学校"),
        ("big5", "cp950", "１～３張€"),
        ("big5", "big5hkscs", "我哋嘅"),
        ("utf-16be", "utf-16-be", "发票"),
        ("utf-16", "utf-16", "发票"),
        ("utf-32", "utf-32", "发票"),
        ("koi8-r", "koi8-r", "да"),
        ("iso-8859-2", "iso8859-2", "Łódź"),
        ("iso-8859-1", "cp1252", "It’s only £25 today"),
    ],
)
def test_a_right_label_is_followed_in_body_and_subject(label, codec, text):
    data = base64.b64encode(text.encode(codec)).decode()
    message = read_message(
        f"Subject: =?{label}?B?{data}?=\nContent-Type: text/plain; charset={label}\n"
        f"Content-Transfer-Encoding: base64\n\n{data}".encode()
    )
    assert (message.subject, message.body) == (text, text)


@pytest.mark.parametrize("label", ["", "us-ascii", "iso-8859-1", "utf-8", "utf-7", "x-unknown"])
@pytest.mark.parametrize(
    ("codec", "text"), [("gbk", INVOICE_ADVERT), ("big5", TRADITIONAL), ("utf-16", INVOICE_ADVERT)]
)
def test_a_wrong_label_gives_way(label, codec, text):
    assert to_text(text.encode(codec), label) == text


@pytest.mark.parametrize("text", [PILL_ADVERT, INVOICE_ADVERT])
def test_no_label_and_no_meta_blanks_a_text(text):
    for label in LABELS:
        assert to_text(text.encode(), label) == text, label
        for declared in (f'<meta charset="{label}">', f'<?xml encoding="{label}"?>'):
            assert to_text((declared + text).encode()) == declared + text


@pytest.mark.parametrize("stray", [b"\xff", b"\x80\n", b"\xe4\xb8"])
@pytest.mark.parametrize(
    ("label", "text"), [("utf-8", INVOICE_ADVERT), ("gbk", INVOICE_ADVERT), ("big5", TRADITIONAL)]
)
def test_a_stray_byte_costs_no_more_than_itself(label, text, stray, caplog):
    assert to_text(text.encode(label) + stray, label).startswith(text)
    assert not caplog.records


def test_every_single_byte_guess_is_known_by_chardets_spelling():
    guesses = {_COMPAT_NAMES.get(name, name).lower() for name in REGISTRY}
    trusted = guesses - decoding._RARE_GUESSES - decoding._FOREIGN_GUESSES
    others = {name for name in trusted if not name.startswith(("utf", "iso2022", "iso-2022", "hz"))}
    assert others == {"ascii", "gb18030", "big5"}


@given(st.binary(max_size=30) | st.just(b"+2AA-"), st.sampled_from(["utf-7", "utf-16", "hz", ""]))
def test_any_bytes_give_text_that_can_be_stored(data, label):
    assert not any("\ud800" <= letter <= "\udfff" for letter in to_text(data, label))


def test_words_past_the_limit_of_charset_changes_are_still_read():
    assert decode_words(b"=?gbk?B?t6LGsQ==?= and " * 30) == "发票 and " * 30


def after_junk(label, data, junk_parts=decoding.MAX_GUESSES):
    junk = [b"Content-Type: text/plain; name=\x81%d\n\n\x81\xff" % n for n in range(junk_parts)]
    last = b"Content-Type: text/plain; charset=%b\n\n%b" % (label.encode(), data)
    parts = b"\n--b\n".join([b"", *junk, last])
    return read_message(b"Content-Type: multipart/mixed; boundary=b\n%b\n--b--" % parts)


def test_each_message_gets_a_limited_number_of_guesses(monkeypatch):
    guessed = []
    detect = chardet.detect
    monkeypatch.setattr(chardet, "detect", lambda data: guessed.append(data) or detect(data))
    after_junk("", b"", junk_parts=500)
    assert len(guessed) == decoding.MAX_GUESSES
    assert TRADITIONAL in after_junk("", TRADITIONAL.encode("big5"), junk_parts=0).body


@pytest.mark.parametrize(
    ("label", "codec", "stray"),
    [("", "gbk", b""), ("", "utf-8", b"\xff"), ("utf-8", "gbk", b""), ("big5", "big5", b"\xff")],
)
def test_junk_that_uses_up_the_guesses_does_not_hide_chinese(label, codec, stray):
    assert TRADITIONAL in after_junk(label, TRADITIONAL.encode(codec) + stray).body


def test_any_label_is_read_when_no_guess_is_left(monkeypatch):
    monkeypatch.setattr(decoding, "MAX_GUESSES", 0)
    with decoding.limited_guesses():
        assert all(to_text(b"\x81+2AA-\xff", label).encode() for label in (*LABELS, *REGISTRY))
        assert to_text(TRADITIONAL.encode("utf-16")) == TRADITIONAL
