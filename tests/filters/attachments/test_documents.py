"""PDF and .docx."""

import io
import zipfile

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.attachments.budget import MESSAGE_WORK, Budget
from filters.attachments.extraction import Extractor
from filters.attachments.office import read_office
from filters.message import Attachment
from harness import hostile_files
from harness.loopback import wait_for
from harness.pictures import encoded, qr_code
from tests.filters.attachments.drawing import ADVERT, symbols, written

SENTENCE = "Please find the minutes of the meeting, with the actions agreed"


def read(reader, kind, *files):
    return reader.read([Attachment(kind, "", file) for file in files])


def page(text):
    return f"BT /F 12 Tf 50 700 Td ({text}) Tj ET\n".encode()


def paragraph(*runs):
    return f"<w:p>{''.join(f'<w:r><w:t>{run}</w:t></w:r>' for run in runs)}</w:p>".encode()


def test_pdf_gives_its_first_pages_without_ocr(no_ocr):
    file = hostile_files.pdf(*(page(f"{SENTENCE} {number}") for number in range(5)))
    content = read(Extractor(), "pdf", file)
    assert content.documents == ("\n".join(f"{SENTENCE} {number}" for number in range(3)),)
    assert (content.evidence, content.images, content.opinion) == ((), (), None)


def test_pdf_page_of_text_is_searched_only_for_codes(monkeypatch):
    monkeypatch.delattr("filters.image_cnn.ImageCnn.examine")
    code = qr_code("https://example.com/pay").convert("L")
    dark = np.argwhere(np.asarray(code) < 128)
    squares = b"".join(b"%d %d 1 1 re " % (100 + x, 500 - y) for y, x in dark)
    file = hostile_files.pdf(page(SENTENCE) + b"0 0.2 0.6 rg " + squares + b"f")
    content = read(Extractor(), "pdf", file)
    assert content.document_qr == ("https://example.com/pay",)
    assert symbols(content) == {"QR_CODE"}


def test_scanned_pdf_is_rendered(reader):
    scan = written(canvas=(600, 800))
    scan.paste(qr_code("https://example.com/pay"), (300, 500))
    content = read(reader, "pdf", encoded(scan, "PDF"))
    assert ADVERT[0] in content.documents[0]
    assert content.document_qr == ("https://example.com/pay",)


def test_pdf_that_never_finishes_drawing_keeps_its_text(reader):
    content = read(reader, "pdf", hostile_files.pdf(page(SENTENCE) + hostile_files.endless_page()))
    assert content.documents == (SENTENCE,)
    assert symbols(content) == {"ATTACHMENT_TOO_LARGE"}


def test_the_pdf_program_outlasts_a_bad_file_and_is_replaced_if_it_dies(reader):
    def programs():
        return [p for p in psutil.Process().children() if "pdf_child" in " ".join(p.cmdline())]

    assert symbols(read(reader, "pdf", b"%PDF-1.7 and nothing else")) == {"ATTACHMENT_DAMAGED"}
    (program,) = programs()
    assert read(reader, "pdf", hostile_files.pdf(page("One"))).documents[0].startswith("One")
    assert programs() == [program]
    program.kill()
    wait_for(lambda: program.status() == psutil.STATUS_ZOMBIE)
    assert read(reader, "pdf", hostile_files.pdf(page("Two"))).documents[0].startswith("Two")


@pytest.mark.parametrize(("kind", "file"), [("pdf", b"%PDF-1.7 and no"), ("docx", b"PK\x03\x04")])
def test_damaged_document(reader, kind, file):
    content = read(reader, kind, file)
    assert content.documents == ("",)
    assert [(e.symbol, e.score) for e in content.evidence] == [("ATTACHMENT_DAMAGED", 0)]


def test_documents_past_the_limit_are_noted(reader):
    files = [hostile_files.docx([paragraph("word " * count)]) for count in range(1, 60)]
    content = read(reader, "docx", *files)
    assert len(content.documents) == len(files)
    assert 0 < sum(map(bool, content.documents)) < len(files)
    assert symbols(content) == {"LIMIT_ATTACHMENTS"}


def test_docx_gives_what_word_shows(reader):
    hidden = b"<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>padding</w:t></w:r></w:p>"
    deleted = b"<w:p><w:del><w:r><w:delText>draft</w:delText></w:r></w:del></w:p>"
    file = hostile_files.docx(
        [paragraph("代开", "发", "票"), hidden, deleted, paragraph("A &amp; B")]
    )
    assert read(reader, "docx", file).documents == ("代开发票\nA & B",)


def test_picture_in_a_docx_is_read(reader):
    file = hostile_files.docx([paragraph("See below")], media=[encoded(written(), "PNG")])
    assert read(reader, "docx", file).documents == ("\n".join(["See below", *ADVERT]),)


@pytest.mark.parametrize("filler", [b" ", b"<w:p/>", b"<w:p>", paragraph("word")])
def test_zip_bomb_is_read_up_to_a_limit(reader, filler):
    content = read(reader, "docx", hostile_files.docx_bomb(filler, 40, first=paragraph(ADVERT[0])))
    assert content.documents[0].startswith(ADVERT[0])
    assert symbols(content) in ({"ATTACHMENT_TOO_LARGE"}, {"LIMIT_ATTACHMENTS"})


def test_entities_are_not_expanded(reader):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", '<!DOCTYPE t [<!ENTITY a "boom">]><t>&a;</t>')
    content = read(reader, "docx", file.getvalue())
    assert (content.documents, symbols(content)) == (("",), {"ATTACHMENT_DAMAGED"})


@given(st.lists(st.text(st.characters(categories=["L", "N"]), min_size=1), min_size=1))
def test_docx_round_trip(paragraphs):
    file = hostile_files.docx(paragraph(*text) for text in paragraphs)
    assert read_office(file, Budget(MESSAGE_WORK)).text == "\n".join(paragraphs)


@given(st.integers(0, 10_000), st.integers(0, 255))
def test_damaged_docx_gives_no_other_text(place, value):
    file = bytearray(hostile_files.docx([paragraph(SENTENCE)]))
    file[place % len(file)] = value
    assert read_office(bytes(file), Budget(MESSAGE_WORK)).text in ("", SENTENCE)
