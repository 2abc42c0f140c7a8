import base64
import binascii
import quopri

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.message import MAX_FILE_NAME_TEXT, Message
from filters.reading import mime, read_message, read_salvage, read_text
from filters.reading.decoding import from_quoted_printable
from filters.reading.direction import in_shown_order
from filters.reading.headers import decode_words, parameters, token

TEXT = "钥匙放在前台第二个抽屉里"
ENCODED = b"Content-Transfer-Encoding: base64\r\n\r\n" + base64.b64encode(TEXT.encode())
COMMENTS = st.recursive(
    st.sampled_from([b"", b"x", b"\\)", b"\\(", b'"', b"; charset=big5", b" a.b "]),
    lambda inner: st.lists(inner, max_size=3).map(lambda pieces: b"(%b)" % b"".join(pieces)),
    max_leaves=6,
).map(lambda text: b" (%b) " % text)


def multipart(*parts, field=b"mixed; boundary=b", boundary=b"b"):
    body = b"".join(b"--%b\r\n%b\r\n" % (boundary, part) for part in parts)
    return b"Content-Type: multipart/%b\r\n\r\n%b--%b--\r\n" % (field, body, boundary)


def uuencoded(data, name=b"note.txt", width=45, backtick=True):
    pieces = (data[at : at + width] for at in range(0, len(data), width))
    lines = b"".join(binascii.b2a_uu(piece, backtick=backtick) for piece in [*pieces, b""])
    return (b"begin 644 %b\n%bend\n" % (name, lines)).replace(b"\n", b"\r\n")


@given(st.lists(COMMENTS, min_size=8, max_size=8))
def test_a_comment_may_stand_between_any_two_tokens(comments):
    field = b'%btext%b/%bhtml%b;%bcharset%b=%bgbk%b; name="a (1).txt"' % tuple(comments)
    assert token(field) == "text/html"
    assert parameters(field) == {"charset": b"gbk", "name": b"a (1).txt"}


@pytest.mark.parametrize(
    ("field", "boundary"),
    [
        (rb'mixed; boundary="a\"b"', b'a"b'),
        (rb'mixed; boundary="\a\\b"', rb"a\b"),
        (rb'mixed; boundary="a\b"', rb"a\b"),
        (b"mixed; boundary=part(1)", b"part(1)"),
        (b'mixed; boundary="part (1)"', b"part (1)"),
        (b"mixed (; boundary=x) ; boundary=b", b"b"),
        (b"mixed\r\n\tboundary=b", b"b"),
        (b'mixed; boundary*1="b"; boundary*0=a', b"ab"),
        (b"mixed; boundary*=us-ascii'en'%61b", b"ab"),
    ],
)
def test_boundary_is_found_however_it_is_written(field, boundary):
    assert read_message(multipart(ENCODED, field=field, boundary=boundary)).body == TEXT


@pytest.mark.parametrize(
    ("parameter", "name"),
    [
        (b"filename=plan (2).pdf", "plan (2).pdf"),
        (rb'filename="a \"b\".pdf"', 'a "b".pdf'),
        (b"filename=\"__.pdf\"; filename*=gbk''%B7%A2%C6%B1.pdf", "发票.pdf"),
        ('filename="成功案例說明.pdf"'.encode("big5"), "成功案例說明.pdf"),
        (b'filename="=?utf-8?Q?why?_not.pdf?="', "why? not.pdf"),
    ],
)
def test_file_name_is_found_however_it_is_written(parameter, name):
    raw = b"Content-Type: text/plain; charset=big5\r\nContent-Disposition: attachment; " + parameter
    assert read_message(raw).file_names == (name,)


@given(st.text("发票 =a", max_size=80), st.sampled_from([b" ", b"\t ", b"\r"]))
def test_padding_after_a_soft_break_is_ignored(text, padding):
    encoded = quopri.encodestring(text.encode()).replace(b"=\n", b"=" + padding + b"\r\n")
    assert from_quoted_printable(encoded) == text.encode()


def test_a_soft_break_with_a_bare_cr_hides_nothing():
    assert from_quoted_printable(b"cheap =\rpills\r\n") == b"cheap pills\r\n"


@pytest.mark.parametrize("opening", [b"", b"From a@b.example Tue Dec 15\r\n", b">From - x\r\n"])
@pytest.mark.parametrize("subtype", [b"rfc822", b"global", b"news", b"partial; number=1"])
@pytest.mark.parametrize(
    ("encoding", "encode"),
    [(b"8bit", bytes), (b"base64", base64.encodebytes), (b"x-uuencode", uuencoded)],
)
def test_every_kind_of_forward_is_opened(opening, subtype, encoding, encode):
    header = b"Content-Type: message/%b; name=old.eml\r\nContent-Transfer-Encoding: %b\r\n\r\n"
    inner = opening + b"From: Lin <l@a.example>\r\nSubject: keys\r\n" + ENCODED
    message = read_message(multipart(header % (subtype, encoding) + encode(inner)))
    assert (message.body, message.file_names) == (f"keys\nLin\n{TEXT}", ("old.eml",))


def test_only_a_digests_own_parts_default_to_messages():
    nested = multipart(b"\r\nNote: kept", field=b"mixed; boundary=c", boundary=b"c")
    parts = (b"\r\n" + nested, b"Content-Type: text/plain\r\n\r\nIndex: two", b"\r\n" + ENCODED)
    raw = multipart(*parts, field=b"digest; boundary=b")
    assert read_message(raw).body == f"Note: kept\nIndex: two\n{TEXT}"


@pytest.mark.parametrize(
    "subtype", [b"delivery-status", b"disposition-notification", b"feedback-report", b"x-other"]
)
def test_a_report_is_text(subtype):
    message = read_message(b"Content-Type: message/%b\r\n\r\nStatus: mailbox full" % subtype)
    assert message.body == "Status: mailbox full"
    assert f"type:message/{subtype.decode()}" in message.traits


def test_a_multipart_in_base64_is_opened():
    header, _, body = multipart(ENCODED).partition(b"\r\n\r\n")
    raw = header + b"\r\nContent-Transfer-Encoding: base64\r\n\r\n" + base64.encodebytes(body)
    assert read_message(raw).body == TEXT


@given(st.binary(min_size=1, max_size=200), st.sampled_from([45, 30]), st.booleans())
def test_a_uuencoded_block_becomes_a_part(data, width, backtick):
    raw = b"\r\nbefore\r\n" + uuencoded(data, b"a b.bin", width, backtick) + b"AFTER"
    text, file = mime.split(raw).parts
    assert (text.data, file.file_name, file.data) == (b"before\r\nAFTER", "a b.bin", data)


def test_the_base64_form_of_uuencode_becomes_a_part():
    raw = b"\nbegin-base64 644 a.bin\nAAEC\n====\n"
    assert [part.data for part in mime.split(raw).parts] == [b"", b"\0\1\2"]


@pytest.mark.parametrize("header", [b"", b"Content-Transfer-Encoding: x-uuencode\r\n"])
def test_words_dressed_as_uuencoding_stay_text(header):
    assert "BUY PILLS" in read_message(header + b"\r\nbegin 644 a\r\nBUY PILLS\r\nend\r\n").body


def test_enriched_text_loses_its_commands():
    body = b"<color><param>red</param>che</color>ap <<b> <Bold>pills</Bold>"
    assert read_message(b"Content-Type: text/enriched\r\n\r\n" + body).body == "cheap <b> pills"


@pytest.mark.parametrize(
    ("delsp", "body"), [("yes", "> 发票\n--\nLin"), ("no", "> 发\n> 票\n--\nLin")]
)
def test_flowed_lines_are_joined_within_a_word(delsp, body):
    raw = f"Content-Type: text/plain; format=flowed; delsp={delsp}\n\n> 发 \n> 票\n-- \nLin"
    assert read_message(raw.encode()).body == body


def test_the_line_end_before_a_delimiter_is_no_part_of_the_data():
    raw = multipart(b"\r\n" + TEXT.encode("utf-16"))
    assert mime.split(raw).parts[0].data == TEXT.encode("utf-16")


def test_neighbouring_words_may_each_switch_charset_by_escapes():
    assert decode_words(b'=?hz-gb-2312?Q?~{7"~}?= =?hz-gb-2312?Q?~{F1~}?=') == "发票"


@pytest.mark.parametrize(
    ("field", "name", "sender"),
    [
        (rb'"Li \"Lee\" \(Sales\)" <a@b.example>', 'Li "Lee" (Sales)', "a@b.example"),
        (b"a@b.example (Li Lei)", "Li Lei", "a@b.example"),
        (b"a@b.example (x (y) c@d.example)", "x (y) c@d.example", "a@b.example"),
        (b"<a@b.example> Li Lei", "Li Lei", "a@b.example"),
        (b"=?gbk?B?t6LGsQ==?=", "发票", ""),
        ("𝐋\u200bi <a@b.example>".encode(), "𝐋\u200bi", "a@b.example"),
        (b"a@b.example", "", "a@b.example"),
    ],
)
def test_senders_name_is_all_of_the_field_but_the_address(field, name, sender):
    message = read_message(b"From: " + field)
    assert (message.sender_name, message.sender) == (name, sender)


def test_text_has_the_names_around_the_body():
    message = Message("subject", "body", sender_name="Lin", file_names=("a.pdf", "b.pdf", "a.pdf"))
    assert message.text == "subject\nLin\nbody\na.pdf\nb.pdf"
    assert len(Message(file_names=tuple(map(str, range(999)))).text) == MAX_FILE_NAME_TEXT


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("a \u202e(dc) b\u202c e", "a b (cd) e"),
        ("\u202eba\ncd", "ab\ncd"),
        ("\u202edc\u202c\u202eba\u202c", "abcd"),
        ("\u202ed\u202dbc\u202ca", "abcd"),
        ("\u202ed\u2066bc\u202c\u2069a", "abcd"),
        ("\u202c\u2069a\u2067\u202ecb\u2069d", "abcd"),
        ("\u202eשלום עולם ba", "ab שלום עולם"),
        ("\u202bשלום\u202c ab", "\u202bשלום\u202c ab"),
        ("\u202e" * 200 + "ba", "ab"),
    ],
)
def test_an_override_is_read_in_the_order_shown(stored, shown):
    assert in_shown_order(stored) == shown


@given(st.text("ab\n\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"))
def test_reordering_loses_no_letter(text):
    assert sorted(filter(str.isascii, in_shown_order(text))) == sorted(filter(str.isascii, text))


def test_overrides_are_undone_in_every_place():
    raw = "Subject: \u202eezirp\nFrom: \u202eknaB <a@b.example>\n".encode() + multipart(
        b"Content-Type: text/html\n\n<p>&#x202e;mialc</p><p>now</p>",
        'Content-Type: application/pdf; name="bill\u202elmth.txt"\n\n'.encode(),
    )
    assert read_message(raw).text == "prize\nBank\nclaim\nnow\nbilltxt.html"
    assert read_text("\u202emialc").body == read_salvage("\n\u202emialc".encode()).body == "claim"
