import pytest

from filters.pictures.reader import AttachmentReader


@pytest.fixture(scope="session")
def reader():
    return AttachmentReader()


@pytest.fixture
def no_ocr(monkeypatch):
    """Any use of OCR shows as ATTACHMENT_ERROR."""
    monkeypatch.delattr("filters.pictures.ocr.Ocr.read")
