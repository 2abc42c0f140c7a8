import numpy as np
import pytest

from filters.attachments.content import AttachedContent, PictureContent
from filters.paperwork import PIECE_CHARACTERS, Paperwork
from filters.reading import read_message
from harness.samples import SPAM_ZH
from training import paperwork
from training.starter import written_examples

INVOICE = (
    "电子发票 发票号码 25117000000318 开票日期 购买方名称 税率 税额 价税合计 壹佰圆整 开票人\n"
)
ADVERT = read_message(SPAM_ZH).text


@pytest.fixture(scope="module")
def sift():
    examples = written_examples()[::3]
    spam = np.array([example.spam for example in examples])
    trained = paperwork.train([e.document for e in examples], spam, np.arange(len(spam)))
    return Paperwork.from_arrays(trained.to_arrays()).sift


def test_an_invoice_is_left_out_but_not_its_qr_code(sift):
    sifted = sift(
        AttachedContent(images=(PictureContent(INVOICE, ("code",)),), documents=(INVOICE,))
    )
    assert (sifted.images, sifted.documents) == ((PictureContent("", ("code",)),), ("",))
    assert [(e.symbol, e.score) for e in sifted.evidence] == [("PAPERWORK", 0)]


def test_an_advert_for_invoices_stays(sift):
    content = AttachedContent(images=(PictureContent(ADVERT), PictureContent()))
    assert sift(content) is content


def test_an_advert_does_not_hide_behind_invoices(sift):
    (kept,) = sift(AttachedContent(documents=(INVOICE * 60 + ADVERT,))).documents
    assert ADVERT in kept
    assert len(kept) < 2 * PIECE_CHARACTERS
