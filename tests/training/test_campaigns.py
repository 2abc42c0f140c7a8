import pytest

from filters.document import Document
from tests.site_mail import text
from training import campaigns
from training.campaigns import find_campaigns

INVOICES = [
    f"{opening}，代开增值税发票，{closing}，电话13800138000"
    for opening, closing in [
        ("本公司每月有余额", "验证后付款"),
        ("财务经理请留意", "点数从优可长期合作"),
        ("广告运输建筑各类", "欢迎来电洽谈"),
    ]
]


@pytest.mark.parametrize("linked", [4000, 6])
def test_kinds_with_their_phrases_and_contacts(monkeypatch, linked):
    monkeypatch.setattr(campaigns, "MAX_LINKED", linked)
    texts = INVOICES * 3 + [text("pills", n) for n in range(7)] + [text("odd", 0)]
    invoices, pills, odd = find_campaigns([Document.of_text(t) for t in texts], 5, lambda _: set())
    assert [(c.size, c.texts) for c in (invoices, pills, odd)] == [(9, 3), (7, 7), (1, 1)]
    assert invoices.phrases[0] == "代开增值税发票"
    assert invoices.contacts == [(("mobile", "13800138000"), 9)]


@pytest.mark.parametrize("texts", [[], [""], ["", "!"], ["one word", "!"]])
def test_little_or_no_text(texts):
    found = find_campaigns([Document.of_text(t) for t in texts], 5, lambda _: set())
    assert sum(campaign.size for campaign in found) == len(texts)
