from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.message import Attachment, Link, Message
from filters.near_copies.sketch import SKETCH, sketch
from milterd.policy.reports import ADMIN, Report, ReportedMail
from tests.site_mail import text

ADVERT = Message(
    subject="厂家直销办公家具",
    body="本厂专业生产各类办公桌椅和文件柜，现因厂房搬迁全部半价处理，市区免费送货上门安装，"
    "数量有限先到先得，欢迎各单位采购人员来电咨询看样，电话13800138000。",
    sender="sales@example.net",
)
COPY = replace(
    ADVERT, subject="通知", body=f"尊敬的王先生：\n{ADVERT.body.replace('138', '159')}\nxq7"
)
FOOTERS = [
    "This message is confidential and intended only for the addressee. " + text("legal", 0),
    "-- \n" + text("signature", 0),
    "> " + text("quoted", 0),
    text("a footer that nothing marks", 0, words=120),
    "华东机械集团成立于上世纪末，总部位于苏州，主要从事数控机床与自动化生产线的研发制造，"
    "产品远销三十多个国家和地区。打印之前请考虑环境，节约每一张纸，共同守护绿色家园。",
]


def copies(*reports):
    rows = [
        Report("", reporter, spam, 0.0, revision, sketch(message))
        for revision, (reporter, spam, message) in enumerate(reports)
    ]
    return ReportedMail(rows, agree=3)


def score(known, message, recipient="bo@example.org", before=0.0):
    evidence = known.evidence(sketch(message), recipient, before, 5.0)
    return before + (evidence.score if evidence else 0)


def test_admins_report_tags_near_copies_but_goes_no_further():
    known = copies((ADMIN, True, ADVERT))
    assert [score(known, COPY, before=before) for before in (-20, 0, 9)] == [5.5, 5.5, 9]
    assert score(known, Message(body=text("other", 0))) == 0


def test_later_ham_report_clears():
    assert score(copies((ADMIN, True, ADVERT), (ADMIN, False, COPY)), ADVERT) == 0
    assert score(copies((ADMIN, False, ADVERT)), COPY, before=12) == 4.5
    assert score(copies((ADMIN, False, ADVERT)), COPY, before=1000) == 1000


def test_a_phish_gets_nothing_from_the_mail_that_it_copies():
    phish = replace(ADVERT, links=(Link("http://evil.example", "evil.example"),))
    assert score(copies((ADMIN, False, ADVERT)), phish, before=12) == 12
    both = copies((ADMIN, False, ADVERT), (ADMIN, True, phish))
    assert (score(both, ADVERT), score(both, phish)) == (0, 5.5)


@pytest.mark.parametrize("name", ["ann@example.org", "ann"])
def test_one_users_report_acts_for_that_user_alone(name):
    known = copies(*[(name, True, message) for message in (ADVERT, COPY, ADVERT)])
    assert score(known, COPY, "Ann+shop@Example.org") == 5.5
    assert score(known, COPY, "bo@example.org") == score(known, COPY, "") == 0


def test_several_users_act_for_all_but_not_for_one_who_disagrees():
    reports = [(name, True, ADVERT) for name in "abc"]
    assert score(copies(*reports[:2]), COPY) == 0
    assert score(copies(*reports), COPY) == 5.5
    assert score(copies(("bo@example.org", False, ADVERT), *reports), COPY) == 0
    assert score(copies((ADMIN, False, ADVERT), *reports), COPY) == 0


def test_own_report_is_not_lost_in_a_crowd():
    crowd = Report("", "", True, 0.0, 0, sketch(ADVERT))
    rows = [crowd._replace(reporter=f"user{n}", revision=n) for n in range(1, 900)]
    known = ReportedMail([crowd._replace(reporter="bo@example.org", spam=False), *rows], agree=3)
    assert (score(known, COPY), score(known, COPY, "cy@example.org")) == (0, 5.5)


@pytest.mark.parametrize(
    "body", ["", "好的，收到，谢谢！", "Thanks, see you at the meeting tomorrow."]
)
def test_short_mail_never_matches(body):
    assert sketch(Message(subject="Re: tomorrow's meeting", body=body)) is None


@pytest.mark.parametrize("footer", FOOTERS)
@pytest.mark.parametrize("notes", [("Buy my pills", "Lunch at noon?"), ("加我领红包", "明天开会")])
def test_a_shared_footer_is_no_match(footer, notes):
    spam, ham = (Message(subject="Hi", body=f"{note}\n\n{footer}") for note in notes)
    known = copies((ADMIN, True, spam))
    assert (score(known, spam), score(known, ham)) == (5.5, 0)


def test_a_shared_banner_is_no_match():
    banner = f"CAUTION: This email came from outside the company. {text('banner', 0, 40)}\n\n"
    known = copies((ADMIN, True, Message(body=banner + "Buy my pills")))
    assert score(known, Message(body=banner + "Lunch at noon?")) == 0


def test_a_picture_without_words_matches_only_itself():
    first, second = (
        Message(attachments=(Attachment("picture", "a.png", fill * 9000),)) for fill in (b"1", b"2")
    )
    known = copies((ADMIN, True, first))
    assert (score(known, replace(first, subject="new")), score(known, second)) == (5.5, 0)


@given(st.text(), st.text(st.characters()))
def test_any_text_has_a_whole_sketch_or_none(subject, body):
    made = sketch(Message(subject=subject, body=body * 20))
    assert made is None or len(made) == SKETCH.itemsize
