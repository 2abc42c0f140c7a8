"""Text, links and pictures from each format of document and archive."""

import bz2
import gzip
import io
import lzma
import struct
import tarfile
import zipfile
from email.message import EmailMessage

import compressed_rtf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from filters.attachments import is_costly
from filters.attachments.budget import MESSAGE_WORK, Budget
from filters.attachments.readers import reader_of
from harness import hostile_files
from harness.hostile_files import calendar, tnef, zipped
from harness.pictures import encoded, qr_code
from tests.filters.attachments.drawing import symbols
from tests.filters.attachments.files import (
    LOAN,
    content_of,
    message_with,
    sample,
    solid_rar,
    text_of,
)

TEXT = LOAN.encode()
PAGE = f'<html><p>{LOAN}<a href="https://target.example/">go</a>'.encode()
CODE = encoded(qr_code("https://code.example/pay"), "PNG")


def hosts(content):
    return {link.host for link in content.links}


def tar(files):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return file.getvalue()


def saved_page():
    mail = EmailMessage()
    mail["MIME-Version"] = "1.0"
    mail.set_content(PAGE.decode(), "html", "gbk", "base64")
    return mail.as_bytes()


def properties(*values):
    """A list of MAPI properties, after a named one and a date that must be stepped over."""
    named = struct.pack("<HH16xII4sI", 3, 0x8001, 1, 2, b"a", 7) + struct.pack("<HH8x", 0x40, 0x39)
    sized = (
        struct.pack("<HHII", kind, key, 1, len(data)) + data + bytes(-len(data) % 4)
        for kind, key, data in values
    )
    return struct.pack("<I", 2 + len(values)) + named + b"".join(sized)


@pytest.mark.parametrize(
    "kind", ["doc", "docx", "odt", "rtf", "xls", "xlsx", "ods", "ppt", "pptx", "odp", "pdf"]
)
def test_document_from_a_real_program_under_any_name(reader, kind):
    content = content_of(reader, {"file.bin": sample(f"advert.{kind}")})
    assert LOAN in text_of(content)
    assert "target.example" in hosts(content)
    assert content.file_types == (kind,)
    assert kind == "xls" or content.document_qr == ("https://code.example/pay",)
    assert symbols(content) <= {"QR_CODE"}


@pytest.mark.parametrize(
    ("name", "host"),
    [
        ("formula.xls", "target.example"),
        ("advert.xlsx", "formula.example"),
        ("advert.ods", "formula.example"),
        ("advert.pptx", "click.example"),
    ],
)
def test_links_in_formulas_and_on_pictures(reader, name, host):
    assert host in hosts(content_of(reader, {name: sample(name)}))


def test_cells_are_read_in_their_order_and_unused_strings_are_not(reader):
    strings = "".join(f"<si><t>{text}</t></si>" for text in ("发票", "padding", "代开"))
    cells = '<c t="s"><v>2</v></c><c t="s"><v>0</v></c><c><v>88</v></c>'
    parts = {
        "xl/workbook.xml": "<workbook/>",
        "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
        "xl/worksheets/sheet1.xml": f"<row>{cells}</row>",
        "xl/drawings/drawing1.xml": "<p><t>in a box</t></p>",
    }
    assert content_of(reader, {"": zipped(parts)}).documents == ("in a box\n代开 发票 88",)


def test_link_in_a_word_field_that_is_split_among_runs(reader):
    runs = (b'HYPERLINK "https://tar', b'get.example/"')
    file = hostile_files.docx(b"<w:r><w:instrText>%s</w:instrText></w:r>" % run for run in runs)
    assert hosts(content_of(reader, {"": file})) == {"target.example"}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", f"1,{LOAN}".encode("gbk")),
        ("a.log", LOAN.encode("utf-16")),
        ("", TEXT),
        ("a.doc", PAGE),
        ("a.doc", saved_page()),
        ("a.dat", PAGE.decode().encode("utf-16")),
        ("a.htm", b"\x01<unheard-of>" + LOAN.encode("ascii", "xmlcharrefreplace")),
        ("a", b'<?xml version="1.0"?><!-- c --><svg><text><![CDATA[%s]]></text></svg>' % TEXT),
        ("a", calendar(b'DESCRIPTION;ALTREP="cid:a":' + TEXT[:10], b" " + TEXT[10:])),
        ("a", calendar(b"X-ALT-DESC;FMTTYPE=text/html:" + PAGE)),
        ("a", b"BEGIN:VCARD\nNOTE:" + TEXT),
        ("a", zipped({"b.docx": sample("advert.docx")})),
        ("a", zipped({"b": zipped({"c": PAGE})})),
        ("a", zipped({"b": TEXT}, zipfile.ZIP_BZIP2)),
        ("a", zipped({"b": TEXT}).partition(b"PK\x01\x02")[0]),
        ("a", zipped({"word/document.xml": "<a/>", "word/afchunk.mht": saved_page()})),
        ("a", gzip.compress(tar({"b": sample("advert.docx")}))),
        ("a", bz2.compress(TEXT)),
        ("a", lzma.compress(TEXT)),
        ("a", solid_rar({"b.txt": TEXT})),
        ("a", tnef((0x9007, struct.pack("<I", 936)), (0x800C, LOAN.encode("gbk") + b"\0"))),
        ("a", tnef((0x9003, properties((0x1F, 0x1000, LOAN.encode("utf-16-le")))))),
        ("a", tnef((0x9003, properties((0x102, 0x1013, PAGE))))),
        ("a", tnef((0x9002, b""), (0x8010, b"b.doc\0"), (0x800F, sample("advert.doc")))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_advert_is_read_and_its_markup_is_not(reader, name, data):
    text = text_of(content_of(reader, {name: data}))
    assert LOAN in text
    assert "<" not in text


def test_an_invitation_adds_only_what_the_body_does_not_say(reader):
    file = calendar(b"DESCRIPTION:We meet on Monday\\, at ten.\\nBring the plans.")
    content = content_of(reader, {"a.ics": file}, body="We meet on\nMonday, at ten.")
    assert content.documents == ("Bring the plans.",)


def test_packed_rtf_body_of_a_winmail(reader):
    packed = compressed_rtf.compress(hostile_files.rtf(b"Cheap loans today") + b"\0")
    file = tnef((0x9003, properties((0x102, 0x1009, packed))))
    assert text_of(content_of(reader, {"winmail.dat": file})) == "Cheaploanstoday"


@pytest.mark.parametrize(
    "data",
    [
        PAGE,
        b'<svg><a xlink:href="https://target.example/"><text>go</text></a></svg>',
        calendar(b"URL:https://target.example/"),
    ],
)
def test_links_in_text_files(reader, data):
    assert hosts(content_of(reader, {"a": data})) == {"target.example"}


def test_the_label_gives_an_attached_text_its_charset(reader):
    content = content_of(
        reader, {"a.csv": "ціна".encode("koi8-u")}, label="text/csv", charset="koi8-u"
    )
    assert content.documents == ("ціна",)


def test_names_in_gbk_and_codes_in_a_zip(reader):
    name = "增值税发票说明.png"
    stand_in = "x" * len(name.encode("gbk"))
    file = zipped({stand_in: CODE}).replace(stand_in.encode(), name.encode("gbk"))
    content = content_of(reader, {"a.zip": file})
    assert (content.file_names, content.document_qr) == ((name,), ("https://code.example/pay",))


@pytest.mark.parametrize(
    "data",
    [sample("program.7z"), sample("program.iso"), solid_rar({"a.txt": b"a", "b.exe": b"b"})],
    ids=["7z", "iso", "rar"],
)
def test_names_in_other_archives(reader, data):
    content = content_of(reader, {"a": data})
    assert len(content.file_names) == 2
    assert "b.exe" in content.file_names


@pytest.mark.parametrize(
    ("label", "name", "in_body"),
    [("text/plain", "a.txt", True), ("text/html", "", True), ("text/html", "a.html", False)],
)
def test_what_mail_programs_show_stays_in_the_body(label, name, in_body):
    message = message_with({name: TEXT}, label=label, charset="utf-8")
    assert (LOAN in message.body, not message.attachments) == (in_body, in_body)


def test_signatures_and_unknown_binaries_are_not_read():
    files = {"a.asc": b"-----BEGIN PGP SIGNATURE-----\nabc", "b.p7s": b"0\x82\x01\0\x06\x09"}
    assert message_with(files).attachments == ()


@pytest.mark.parametrize(
    ("data", "costly"),
    [
        (TEXT, False),
        (PAGE, False),
        (calendar(b"SUMMARY:lunch"), False),
        (hostile_files.docx([b"<w:p/>"]), False),
        (zipped({"a.txt": TEXT}), False),
        (TEXT * 5000, True),
        (b'<img src="data:image/png;base64,AAAA">', True),
        (sample("advert.docx"), True),
        (sample("advert.doc"), True),
        (zipped({"a.txt": CODE}), True),
        (zipped({"a.txt": TEXT * 5000}), True),
    ],
    ids=lambda value: str(value)[:12],
)
def test_only_small_files_without_pictures_are_read_with_the_text(data, costly):
    assert is_costly(message_with({"a": data}).attachments) == costly


@pytest.mark.parametrize(
    "build",
    [
        lambda: hostile_files.zip_bomb(48),
        lambda: hostile_files.nested_zips(5, 16),
        lambda: hostile_files.nested_zips(1, 6000),
        lambda: hostile_files.stream_bomb(gzip.compress, 20),
        lambda: hostile_files.xlsx_bomb(100_000),
        lambda: hostile_files.pptx_of_many(100),
        lambda: hostile_files.rtf(b"a\\par " * 2_000_000),
        hostile_files.endless_ole,
        lambda: hostile_files.tar_of_many(1100),
        lambda: TEXT * 1000,
        lambda: tnef(*[(0x9002, b"")] * 100_000),
    ],
)
def test_a_bomb_is_noted_and_hides_no_other_file(reader, build):
    content = content_of(reader, {"a": build(), "b.csv": TEXT * 20})
    assert LOAN in text_of(content)
    assert symbols(content)
    assert symbols(content) <= {"LIMIT_ATTACHMENTS", "ATTACHMENT_TOO_LARGE", "ATTACHMENT_DAMAGED"}


WHOLE_FILES = {
    "xlsx": sample("advert.xlsx"),
    "ods": sample("advert.ods"),
    "gz": gzip.compress(TEXT),
    "bz2": bz2.compress(TEXT),
    "xz": lzma.compress(TEXT),
    "tnef": tnef((0x9002, b""), (0x9005, properties((0x102, 0x3701, PAGE)))),
    "ics": calendar(b"X-ALT-DESC:" + PAGE),
    "eml": saved_page(),
}


@settings(max_examples=200)
@given(
    st.sampled_from(sorted(WHOLE_FILES)),
    st.lists(st.tuples(st.integers(0, 20_000), st.integers(0, 255)), max_size=5),
)
def test_damage_never_raises_or_overspends(kind, changes):
    file, budget = bytearray(WHOLE_FILES[kind]), Budget(MESSAGE_WORK)
    for place, value in changes:
        file[-place % len(file)] = value
    reader_of(kind, in_child=False)(bytes(file), budget)
    assert 0 <= budget.spent < MESSAGE_WORK / 4
