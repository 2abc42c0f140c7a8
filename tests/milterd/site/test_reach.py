"""Whose mail a stored report reaches. All the mail here is model-written."""

import pytest

from filters.near_copies.sketch import sketch
from filters.reading import read_message
from filters.verdict import Evidence, Verdict
from milterd.policy.facts import Envelope, Findings
from milterd.policy.reports import ADMIN
from milterd.site.aliases import read_delivery
from milterd.site.entries import prepare
from milterd.site.remembered import Filing, Remembered
from milterd.site.store import Store
from tests.site_mail import BAD, mail

ANN, BO = "ann@example.org", "bo@example.org"
BANK, CROOK = "notice@mail.bank.example", "notice@bank-secure.example"
HOME, HELP = "https://www.bank.example/login", "https://help.bank.example/"
EVIL, TRACKER = "https://evil.example/login", "https://click.mailer.example/x"
NOTICE = (
    "We noticed a new sign-in to your account from a device that we do not recognise. If this was"
    " you, there is nothing more to do. Otherwise please review your recent activity and change"
    " your password as soon as you can, so that your savings stay safe with us."
)
CODES = [
    "Your verification code is {}. " + NOTICE,
    "{} is your one-time code. " + NOTICE,
    "您正在登录网上银行，验证码为{}，五分钟内有效。请勿向任何人泄露，银行工作人员不会向您索取，"
    "如非本人操作，请立即修改密码并联系我行客服。",
]


def notice(sender, *ends, text=NOTICE, header=""):
    body = "\n".join([text, *ends])
    return f"From: {sender}\nSubject: Security notice for you\n{header}\n{body}\n".encode()


@pytest.fixture
def site(config):
    with Store(config) as store:

        class Site:
            def report(self, raw, *reporters, label="spam"):
                for reporter in reporters:
                    store.apply([prepare(config, raw)], label, reporter)

            def tags(self, raw, recipient=BO, score=0.0, login=""):
                verdict = Verdict((Evidence("MODEL", score, ""),))
                findings = Findings(verdict, sketch=sketch(read_message(raw)))
                envelope = Envelope(user=login, recipients=[recipient])
                found = store.snapshot().reported.examine(findings, envelope, recipient, 5.0)
                return bool(found and score + found.score >= 5)

        yield Site()


sqlite_only = pytest.mark.parametrize("config", ["sqlite"], indirect=True)
ATTACHED = "Content-Type: multipart/mixed; boundary=b\n\n--b\n"
PHISHES = {
    "another link": notice(CROOK, EVIL),
    "a forged From": notice(BANK, EVIL),
    "some real links": notice(CROOK, EVIL, HELP),
    "a forged From and all real links": notice(BANK, EVIL, HOME, HELP),
    "only real links": notice(CROOK, HOME, HELP),
    "no links": notice(BANK),
    "a redirect": notice(BANK, f"{HOME}?next={EVIL}", HELP),
    "a telephone": notice(BANK, HOME, HELP, "Call 1-888-555-0142"),
    "a WeChat name": notice(BANK, HOME, HELP, "微信: kefu8899"),
    "an address": notice(BANK, HOME, HELP, "Write to help@post.example"),
    "a Reply-To": notice(BANK, HOME, HELP, header=f"Reply-To: {CROOK}\n"),
    "a file": notice(
        *(BANK, HOME, HELP, "--b", "Content-Type: application/zip; name=form.zip\n\nPK\n--b--"),
        header=ATTACHED,
    ),
}


@sqlite_only
@pytest.mark.parametrize("phish", PHISHES.values(), ids=PHISHES)
def test_a_reported_phish_does_not_reach_the_real_notice(site, phish):
    site.report(phish, ADMIN, BO, "a", "b")
    assert site.tags(phish)
    assert not site.tags(notice(BANK, HOME, HELP))


@sqlite_only
@pytest.mark.parametrize("real", [(), (TRACKER,), ("https://docs.google.com/document/d/real",)])
def test_nor_a_notice_that_has_no_link_home(site, real):
    site.report(notice(BANK, *real, "https://docs.google.com/forms/d/evil"), ADMIN)
    assert not site.tags(notice(BANK, *real), score=4)


@sqlite_only
def test_a_sender_may_change_a_personal_contact_but_an_added_one_is_a_phish(site):
    site.report(notice(BANK, "Tel 13800138000, or write to help@post.example"), ADMIN)
    assert site.tags(notice(BANK, "Tel 13800138000, or write to desk@post.example"))
    assert not site.tags(notice(BANK, "Tel 13800138000"))


@sqlite_only
def test_another_sender_is_reached_by_shared_targets_or_when_suspect(site):
    site.report(notice(CROOK, EVIL, HELP), ADMIN)
    assert site.tags(notice("x@other.example", "https://a7.evil.example/q", HELP))
    moved = notice("x@other.example", "https://other.example/login")
    assert [site.tags(moved, score=score) for score in (0, 4)] == [False, True]
    assert not site.tags(notice(BANK, HOME, HELP), score=4)


@sqlite_only
@pytest.mark.parametrize(("end", "reached"), [("Tel 13800138000", True), ("", False)])
def test_a_contact_is_shared_but_having_none_is_not(site, end, reached):
    site.report(notice(CROOK, end), ADMIN)
    assert site.tags(notice("x@other.example", end)) == reached


def test_a_logged_in_user_is_never_reached(site):
    site.report(notice(CROOK, EVIL), ADMIN)
    assert site.tags(notice(ANN, EVIL))
    assert not site.tags(notice(ANN, EVIL), score=4, login=ANN)


@sqlite_only
@pytest.mark.parametrize("text", CODES)
@pytest.mark.parametrize("sender", [BANK, CROOK])
def test_three_reports_do_not_reach_the_next_login_code(site, text, sender):
    reported = notice(sender, HOME, text=text.format(481516))
    site.report(reported, ANN, "b", "c")
    assert site.tags(reported)
    for recipient in (ANN, BO):
        assert not site.tags(notice(BANK, HOME, text=text.format(234200)), recipient, score=4)


def test_each_reporters_own_copy_tells_their_alias(site):
    def copy(user, alias):
        return f"X-Original-To: {alias}\nDelivered-To: {user}\n".encode() + mail(BAD, 0)

    site.report(copy(ANN, "a.lee@example.org"), ANN)
    site.report(copy("cy@example.org", "shop@example.com"), "cy")
    again = mail(BAD, 0, extra=" and more")
    assert site.tags(again, "A.Lee+x@example.org") and site.tags(again, "shop@example.com")
    assert not site.tags(again, BO)
    site.report(copy(BO, "shop@example.com"), BO, label="ham")
    assert not site.tags(again, "shop@example.com")


@pytest.mark.parametrize("known_by", ["a report", "a Junk folder"])
def test_a_made_up_header_does_not_speak_for_a_known_person(site, database, known_by):
    if known_by == "a report":
        site.report(mail(BAD, 1), BO)
    else:
        Remembered(database).add({Filing("digest", "bo"): b"packed"}, 1 << 20)
    site.report(f"X-Original-To: {BO}\nDelivered-To: {ANN}\n".encode() + mail(BAD, 0), ANN)
    assert site.tags(mail(BAD, 0), ANN) and not site.tags(mail(BAD, 0), BO)


MINE = f"Delivered-To: {ANN}\n"
LMTP = f"Received: from mx ([10.0.0.1]) by imap with LMTP id 1\n\tfor <{ANN}>; today\n"
OUTSIDE = "Received: from x (x [192.0.2.1]) by mx with ESMTP id 2{}; today\n"
FORGED = f"Received: by x for <{BO}>; today\nX-Original-To: {BO}\nDelivered-To: {BO}\n"


@pytest.mark.parametrize(
    ("header", "aliases"),
    [
        (MINE + LMTP + OUTSIDE.format("\n\tfor <al@example.org>") + FORGED, ["al@example.org"]),
        (MINE + LMTP + OUTSIDE.format("") + FORGED, []),
        (MINE + f"To: sales@example.org, {BO}\nCc: info@example.net\n", ["sales@example.org"]),
        ("Cc: Sales <sales@example.org>\n", ["sales@example.org"]),
        ("Delivered-To: info@example.org\n", ["info@example.org"]),
        (MINE + f"To: {BO}\n", []),
        (MINE + f"To: {ANN}\nCc: {BO}, sales@example.org\n", []),
        (MINE + f"X-Original-To: {ANN}\nTo: sales@example.org\n", []),
        (f"X-Original-To: {BO}\nDelivered-To: {BO}\nTo: {BO}\n", []),
        ("Delivered-To: \0\xff@\nTo: =?x?\n", []),
    ],
)
def test_aliases_in_a_header(header, aliases):
    delivery = read_delivery(header.encode("latin-1") + b"\nTo: all@example.org\n")
    assert (delivery.aliases_of(ANN), delivery.aliases_of(ADMIN)) == (aliases, [])
