from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.document import Document
from filters.message import Link, Message
from filters.reading import read_message, read_text
from filters.reading.links import links_in
from filters.signs import Signs, signs_of
from filters.signs.catalogue import DESCRIPTIONS, OF_SPAM
from harness.samples import PATCH_NOTE, compose

NOTE = Message("The parser", PATCH_NOTE, "ann@firm.example", "Ann", ("bo.li@site.example",))
HTML = {"traits": ("tag:a", "tag:img")}


def linking(*urls, **others):
    return {"links": tuple(links_in(" ".join(urls))), **others}


CASES = {
    "BRAND_NAME": {"sender_name": "PayPal Service"},
    "ROLE_NAME": {"sender_name": "財務部"},
    "NAME_UNRELATED": linking("https://a.example/", sender_name="Daily Rewards", **HTML),
    "NAME_IN_MAILBOX": linking(
        "https://a.example/", sender_name="Daily Rewards", sender="rewards@firm.example", **HTML
    ),
    "NAME_IS_ADDRESS": {"sender_name": "billing@bank.com"},
    "TITLE_IN_NAME": {"sender_name": "Mrs. Ann"},
    "BROKEN_SENDER": {"sender": ""},
    "RANDOM_MAILBOX": {"sender": "xkqzvt@firm.example"},
    "RANDOM_DOMAIN": {"sender": "ann@hbgtrw.example"},
    "LONG_MAILBOX": {"sender": "banyanmeadowlanterncider@firm.example"},
    "CHEAP_SENDER": {"sender": "ann@firm.top"},
    "TENANT_SENDER": {"sender": "ann@firm.onmicrosoft.com"},
    "FREEMAIL_FIRST_CONTACT": {"sender": "ann@163.com"},
    "FOREIGN_SENDER": {"sender": "ann@firm.cn", "subject": "お支払いについて"},
    "OUTDATED_MAILER": {"traits": ("mailer:outdated",)},
    "FREEMAIL_REPLY_TO": {"reply_to": ("ann@yahoo.co.jp",)},
    "OTHER_REPLY_TO": {"reply_to": ("ann@other.example",)},
    "UNDISCLOSED_RECIPIENTS": {"traits": ("recipients:0",)},
    "RECIPIENT_IN_SUBJECT": {"subject": "Notice for site.example"},
    "RECIPIENT_IN_GREETING": {"body": "Dear bo.li, your mailbox is full"},
    "RECIPIENT_IN_LINK": linking("https://a.example/#Ym8ubGlAc2l0ZS5leGFtcGxl"),
    "CHEAP_LINK": linking("https://prize.icu/"),
    "TENANT_LINK": linking("https://a1.blob.core.windows.net/a"),
    "BRAND_LINKS_ELSEWHERE": linking("https://a.example/", subject="【楽天】確認"),
    "SHORT_LINK": linking("https://bit.ly/a"),
    "IP_LINK": linking("https://203.0.113.9/"),
    "RANDOM_LINK": linking("https://hbgtrw.example/"),
    "PLAIN_HTTP": linking("http://firm.example/", **HTML),
    "LINKS_ELSEWHERE": linking("https://a.example/", **HTML),
    "FEW_LINKS": linking("https://firm.example/", body=PATCH_NOTE * 9, **HTML),
    "NO_LIST_HEADER": linking("https://firm.example/", body="点此退订", **HTML),
    "STYLED_LETTERS": {"subject": "𝗙𝗿𝗲𝗲 quote"},
    "INVISIBLE_CHARACTERS": {"sender_name": "A\u200bnn"},
    "SWAPPED_LETTERS": {"subject": "Your pIan"},
    "DECORATED_NAME": {"sender_name": "➤➤ Ann"},
    "JOINED_WORDS": {"subject": "Your Free_Quote"},
    "SPLIT_WORDS": {"subject": "代*开*发*票"},
    "SUBJECT_SERIAL": {"subject": "如何提升业绩0712384"},
    "SUBJECT_CAPITALS": {"subject": "URGENT REPLY NEEDED"},
    "FAKE_REPLY": {"subject": "Re: your order"},
    "HIDDEN_TALK": {"hidden_text": PATCH_NOTE * 3},
    "PICTURE_ONLY": linking("https://firm.example/", remote_pictures=1),
    "FILE_ONLY": {"body": "见附件", "file_names": ("a.doc",)},
    "THREAD": {"subject": "回复：进度", "traits": ("has:in-reply-to",)},
    "MANY_LINKS": linking(*(f"https://a.example/{n}" for n in range(20))),
    "NAME_MATCHES_SITE": {"sender_name": "Firm News"},
    "OWN_LINKS": linking("https://www.firm.example/"),
    "SENDING_SUBDOMAIN": linking("https://firm.example/", sender="a@news.firm.example"),
    "BOUNCE": {"sender": "mailer-daemon@mx.example", "traits": ("type:multipart/report",)},
}


def signs(**changes):
    return signs_of(Document.of(replace(NOTE, **changes)))


@pytest.mark.parametrize("name", DESCRIPTIONS)
def test_each_sign_is_found(name):
    assert name in signs(**CASES[name])
    assert signs() == []


@pytest.mark.parametrize(
    "changes",
    [
        {"sender_name": "Amazon.co.jp", "sender": "order@amazon.co.jp"},
        {"sender_name": "财务部", "sender": "finance@site.example"},
        {"subject": "Ms McIntyre on LinkedIn 👨\u200d👩\u200d👧"},
        {"subject": "Отчёт за март"},
        {"subject": "fix parse_header() in mime_state.c"},
        {"subject": "Fwd: the plan", "body": "See below.\nFrom: Cy\nthe plan"},
        {"sender": "zjhz_wl@mail.sina.com.cn"},
        {"sender": "forms@relay.example", "reply_to": ("buyer@gmail.com",)},
        {"sender": "no-reply@site.example", "reply_to": ("buyer@other.example",)},
        linking("http://192.168.1.20/wiki"),
        {
            "sender_name": "Vicky Chen",
            "body": PATCH_NOTE * 9,
            "links": (Link("http://www.shop.example/", "www.shop.example", "www.Shop.example"),),
            **HTML,
        },
    ],
)
def test_ordinary_mail_shows_no_sign_of_spam(changes):
    assert not set(signs(**changes)) & set(OF_SPAM)


@pytest.mark.parametrize(("year", "is_outdated"), [(2002, False), (2026, True)])
def test_outlook_express_is_a_sign_only_after_its_end(year, is_outdated):
    header = f"X-Mailer: Microsoft Outlook Express 6.00\nDate: Tue, 1 Oct {year} 20:15:00 +0800\n"
    message = read_message(f"From: ann@firm.example\n{header}\nHello".encode())
    assert ("OUTDATED_MAILER" in signs_of(Document.of(message))) == is_outdated


def test_a_short_text_and_a_sign_that_the_model_lacks_give_no_opinion():
    older = Signs({"SHORT_LINK": 2.0})
    assert older.examine(Document.of(read_text("see https://bit.ly/a"))) is None
    assert older.examine(Document.of(replace(NOTE, sender="ann@firm.top"))) is None


def test_each_sign_is_evidence_of_its_own(scanner):
    mail = compose("𝗡𝗼𝘁𝗲𝘀", PATCH_NOTE, sender="ann@firm.top").as_bytes()
    evidence = {e.symbol: e for e in scanner.judge(read_message(mail)).verdict.evidence}
    assert evidence["SIGN_CHEAP_SENDER"].score > 0
    assert evidence["SIGN_STYLED_LETTERS"].description == DESCRIPTIONS["STYLED_LETTERS"]


@given(st.text(), st.text(), st.text("a@.-1"), st.text("a@.-1"))
def test_any_header_gives_only_known_signs(subject, name, sender, recipient):
    found = signs(subject=subject, sender_name=name, sender=sender, recipients=(recipient,))
    assert len(found) == len(set(found) & set(DESCRIPTIONS))
