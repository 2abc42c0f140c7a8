import pytest

from filters.attachments.extraction import Extractor


@pytest.fixture(scope="session")
def reader():
    return Extractor()


@pytest.fixture
def no_ocr(monkeypatch):
    """Any use of OCR shows as ATTACHMENT_ERROR."""
    monkeypatch.delattr("filters.attachments.ocr.Ocr.read")
