"""PDF and .docx."""

import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.pictures import hostile
from benchmarks.pictures.materials import encoded, qr_code
from filters.message import Attachment
from filters.pictures.budget import MESSAGE_WORK, Budget
from filters.pictures.docx import read_docx
from filters.pictures.reader import AttachmentReader
from tests.filters.pictures.drawing import ADVERT, symbols, written

SENTENCE = "Please find the minutes of the meeting, with the actions agreed"


def read(reader, kind, *files):
    return reader.read([Attachment(kind, "", file) for file in files])


def page(text):
    return f"BT /F 12 Tf 50 700 Td ({text}) Tj ET\n".encode()


def paragraph(*runs):
    return f"<w:p>{''.join(f'<w:r><w:t>{run}</w:t></w:r>' for run in runs)}</w:p>".encode()


def test_pdf_gives_its_first_pages_without_ocr(no_ocr):
    file = hostile.pdf(*(page(f"{SENTENCE} {number}") for number in range(5)))
    readings = read(AttachmentReader(), "pdf", file)
    assert readings.documents == ("\n".join(f"{SENTENCE} {number}" for number in range(3)),)
    assert (readings.evidence, readings.images, readings.opinion) == ((), (), None)


def test_scanned_pdf_is_rendered(reader):
    scan = written(canvas=(600, 800))
    scan.paste(qr_code("https://example.com/pay"), (300, 500))
    readings = read(reader, "pdf", encoded(scan, "PDF"))
    assert ADVERT[0] in readings.documents[0]
    assert readings.document_qr == ("https://example.com/pay",)


def test_pdf_that_never_finishes_drawing_keeps_its_text(reader):
    readings = read(reader, "pdf", hostile.pdf(page(SENTENCE) + hostile.endless_page()))
    assert readings.documents == (SENTENCE,)
    assert symbols(readings) == {"ATTACHMENT_TOO_LARGE"}


@pytest.mark.parametrize(("kind", "file"), [("pdf", b"%PDF-1.7 and no"), ("docx", b"PK\x03\x04")])
def test_damaged_document(reader, kind, file):
    readings = read(reader, kind, file)
    assert readings.documents == ("",)
    assert [(e.symbol, e.score) for e in readings.evidence] == [("ATTACHMENT_DAMAGED", 0)]


def test_documents_past_the_limit_are_noted(reader):
    files = [hostile.docx([paragraph("word " * count)]) for count in range(1, 30)]
    readings = read(reader, "docx", *files)
    assert len(readings.documents) == len(files)
    assert 0 < sum(map(bool, readings.documents)) < len(files)
    assert symbols(readings) == {"LIMIT_ATTACHMENTS"}


def test_docx_gives_what_word_shows(reader):
    hidden = b"<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>padding</w:t></w:r></w:p>"
    deleted = b"<w:p><w:del><w:r><w:delText>draft</w:delText></w:r></w:del></w:p>"
    file = hostile.docx([paragraph("代开", "发", "票"), hidden, deleted, paragraph("A &amp; B")])
    assert read(reader, "docx", file).documents == ("代开发票\nA & B",)


def test_picture_in_a_docx_is_read(reader):
    file = hostile.docx([paragraph("See below")], media=[encoded(written(), "PNG")])
    assert read(reader, "docx", file).documents == ("\n".join(["See below", *ADVERT]),)


@pytest.mark.parametrize("filler", [b" ", b"<w:p/>", b"<w:p>", paragraph("word")])
def test_zip_bomb_is_read_up_to_a_limit(reader, filler):
    readings = read(reader, "docx", hostile.docx_bomb(filler, 40, first=paragraph(ADVERT[0])))
    assert readings.documents[0].startswith(ADVERT[0])
    assert symbols(readings) in ({"ATTACHMENT_TOO_LARGE"}, {"LIMIT_ATTACHMENTS"})


def test_entities_are_not_expanded(reader):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", '<!DOCTYPE t [<!ENTITY a "boom">]><t>&a;</t>')
    readings = read(reader, "docx", file.getvalue())
    assert (readings.documents, symbols(readings)) == (("",), {"ATTACHMENT_DAMAGED"})


@given(st.lists(st.text(st.characters(categories=["L", "N"]), min_size=1), min_size=1))
def test_docx_round_trip(paragraphs):
    file = hostile.docx(paragraph(*text) for text in paragraphs)
    assert read_docx(file, Budget(MESSAGE_WORK)).text == "\n".join(paragraphs)


@given(st.integers(0, 10_000), st.integers(0, 255))
def test_damaged_docx_gives_no_other_text(place, value):
    file = bytearray(hostile.docx([paragraph(SENTENCE)]))
    file[place % len(file)] = value
    assert read_docx(bytes(file), Budget(MESSAGE_WORK)).text in ("", SENTENCE)
