import pytest

from filters.document import Document
from filters.message import Message
from filters.near_copies.sketch import sketch
from harness.samples import INVOICE_ADVERT, PILL_ADVERT


@pytest.mark.parametrize("body", [INVOICE_ADVERT, f"{PILL_ADVERT * 99} a@example.org " * 2])
def test_a_scanned_document_does_not_change_the_sketch(body):
    message = Message("Offer", f"{PILL_ADVERT} {body}")
    with_attachment = Document.of_text(f"{message.text} write to b@example.net")
    assert sketch(message) is not None
    assert sketch(message, Document.of(message)) == sketch(message)
    assert sketch(message, with_attachment) == sketch(message)
