import pytest

from filters import STARTER_DIR
from filters.attachments.content import AttachedContent, PictureContent
from filters.explanation import explain
from filters.model import load_model
from filters.reading import read_message, read_text
from filters.scanner import Scanner
from harness import samples
from harness.samples import INVOICE_ADVERT, MEETING_NOTE, compose

LONG_NOTE = (
    f"{MEETING_NOTE}\n{samples.PATCH_NOTE}\n妈,我周六上午的火车回家,不用来接我,晚上想吃你包的饺子。"
)


@pytest.fixture(scope="module")
def starter():
    return Scanner(load_model(STARTER_DIR))


def score(scanner, raw):
    return scanner.scan(raw).verdict.score


def test_samples_are_judged_rightly_and_the_starter_stays_below_ten(starter):
    assert score(starter, samples.HAM_ZH) < 5 <= score(starter, samples.SPAM_ZH) < 10
    assert score(starter, samples.HAM_EN) < 5 <= score(starter, samples.SPAM_EN) < 10
    assert starter.scan(samples.SPAM_ZH).verdict.provisional


def test_gtube_scores_a_thousand_under_any_model(starter, scanner):
    assert score(starter, samples.GTUBE) == score(scanner, samples.GTUBE) == 1000


@pytest.mark.parametrize("body", ["", " ", "免费", "free", "?"])
def test_little_text_is_ham(scanner, body):
    assert score(scanner, compose("", body).as_bytes()) < 5
    assert scanner.judge(read_text(body)).verdict.score < 5


def test_delivery_headers_dates_and_old_verdicts_change_nothing(scanner):
    added = b"Received: from mx\r\nDate: 1 Jan 2020\r\nX-Spam-Flag: YES\r\nDelivered-To: a@b\r\n"
    assert score(scanner, added + samples.HAM_EN) == score(scanner, samples.HAM_EN)
    margins = [
        scanner.judge(read_text(f"I sent the draft on {day}")).verdict.opinions["ngram"]
        for day in ("Mon 12 Jan 2019", "Fri 30 Oct 2025")
    ]
    assert margins[0] == margins[1]


def test_homophones_are_caught_and_named(scanner):
    disguised = (
        INVOICE_ADVERT.replace("发票", "发飘").replace("代开", "带揩").replace("优惠", "忧会")
    )
    message = read_text(disguised)
    scan = scanner.judge(message)
    assert scan.verdict.score >= 5
    assert {"发飘", "带揩"} & set(
        explain(message, scan, scanner.model).disguises["matched by sound"]
    )


def test_appended_ham_does_not_drown_an_advert(scanner):
    assert score(scanner, compose("你好", f"{INVOICE_ADVERT}\n{LONG_NOTE}").as_bytes()) >= 5


def test_ham_on_both_sides_does_not_drown_an_advert(scanner):
    raw = compose("你好", f"{LONG_NOTE}\n{INVOICE_ADVERT * 2}\n{LONG_NOTE[::-1] * 2}").as_bytes()
    verdict = scanner.judge(read_message(raw), explain=True).verdict
    assert verdict.score >= 5
    assert "代开" in next(e.description for e in verdict.evidence if e.symbol == "NGRAM_PASSAGE")


@pytest.mark.parametrize("note", ["图纸已经改好了，请查收。", MEETING_NOTE])
def test_a_salesy_signature_does_not_flag_a_note_as_text_or_as_a_card(starter, monkeypatch, note):
    signature = (
        "厂家直销，量大价优，全场八折，欢迎来电订购！\n李强 销售部\n手机：13800138000（微信同号）"
    )
    assert score(starter, compose("图纸", f"{note}\n{signature}").as_bytes()) < 5
    card = AttachedContent((PictureContent(signature),))
    monkeypatch.setattr(starter.extractor, "read", lambda *_: card)
    mail = compose("图纸", note)
    mail.add_attachment(b"GIF89a\0", "image", "gif")
    assert score(starter, mail.as_bytes()) < 5


def test_an_advert_gains_nothing_from_ending_like_a_signature(scanner):
    raw = compose("优惠代开发票", f"{INVOICE_ADVERT}\n陈经理\n手机：13800138000").as_bytes()
    assert "SIGNATURE" not in [e.symbol for e in scanner.scan(raw).verdict.evidence]


def test_an_innocent_attachment_does_not_excuse_the_body(scanner):
    mail = compose("优惠代开发票", INVOICE_ADVERT)
    mail.add_attachment(LONG_NOTE * 20, "csv", filename="a.csv")
    assert score(scanner, mail.as_bytes()) >= 5


def test_an_innocent_plain_part_does_not_excuse_the_html(scanner):
    mail = compose("Re: 测试报告", LONG_NOTE)
    assert score(scanner, mail.as_bytes()) < 5
    mail.add_alternative(f"<p>{INVOICE_ADVERT}</p>", "html")
    assert score(scanner, mail.as_bytes()) >= 5


def test_a_pictured_advert_is_judged_apart_from_the_body(scanner, monkeypatch):
    pictures = (
        PictureContent(INVOICE_ADVERT, ("https://qr.example/x",)),
        PictureContent(LONG_NOTE),
    )
    monkeypatch.setattr(scanner.extractor, "read", lambda *_: AttachedContent(pictures))
    mail = compose("Re: 测试报告", "详情请看图片。")
    mail.add_attachment(b"GIF89a\0", "image", "gif")
    scan = scanner.scan(mail.as_bytes())
    assert "PICTURE_ALONE" in [e.symbol for e in scan.verdict.evidence]
    assert scan.verdict.score >= 5
    assert [link.host for link in scan.document.message.links] == ["qr.example"]


def test_explaining_quotes_the_message_and_keeps_the_score(scanner):
    verdict = scanner.judge(read_message(samples.SPAM_ZH), explain=True).verdict
    assert verdict.score == score(scanner, samples.SPAM_ZH)
    assert verdict.evidence[0].description.split(", ")[0] in f"优惠代开发票 {INVOICE_ADVERT}"
