"""Impersonation, trust and what outgoing mail teaches. Texts score -8 unless a test says more."""

import random

import pytest

from filters.verdict import Evidence
from milterd.config.policy import Site
from milterd.policy.look_alikes import Domains, Likeness
from milterd.policy.people import Kind, People
from milterd.policy.people_facts import Fact
from milterd.policy.person_names import keys_to_find, keys_to_keep
from tests.people_mail import ANN, BOSS, SUPPLIER, firm, judged, letter, taught_by

PAY = "Please process a wire transfer of $48,000."
NEW_BANK = "Our bank details have changed, so please use the new account."
LOGIN = "Please sign in at https://portal.evil.example/a"
FAILED = {"Authentication_Results": "mx; spf=fail smtp.mailfrom=x; dmarc=fail header.from=x"}
OUR_ID = "<1@acmetools.com>"


def passed(address):
    return {"Authentication_Results": f"mx; dmarc=pass header.from={address.partition('@')[2]}"}


FRAUDS = {
    "COLLEAGUE_NAME": letter("王 建 國 <x1@qq.com>", "请建一个财务QQ群，把二维码发我。"),
    "COLLEAGUE_NAME pinyin": letter("Jianguo WANG <x1@gmail.com>", "Are you at your desk?"),
    "ADDRESS_AS_NAME": letter(f'"{BOSS}" <a@evil.example>', PAY),
    "REPLY_TO": letter(f"王建国 <{BOSS}>", PAY, Reply_To="x1@gmail.com"),
    "OUR_DOMAIN": letter(BOSS, PAY, **FAILED),
    "INSIDER": letter("IT Help Desk <it@evil.example>", f"Your mailbox is full. {LOGIN}"),
    "INSIDER Chinese": letter("人力资源部 <a@evil.example>", "本季度补贴已发放，请扫码申领。"),
    "LOOKALIKE": letter("accounts@northwlnd.com", NEW_BANK),
    "LOOKALIKE swapped": letter("a@nortwhind.com", "我司收款账户已变更。"),
    "LOOKALIKE_LINK": letter("a@evil.example", "Log in: https://acmetools.com.evil.example/"),
    "CONTACT_NAME": letter("Maria Keller <m@northwinds.com>"),
    "CONTACT_NAME free": letter("Maria Keller <x1@gmail.com>", NEW_BANK),
    "AUTH_FAILED": letter(SUPPLIER, NEW_BANK, **FAILED),
    "LOGIN_LINK": letter(SUPPLIER, f"{LOGIN} with your email password", **passed(SUPPLIER)),
    "FREE_MAILBOX": letter("x1@163.com", "货款请汇至我司新账户。"),
    "COLLEAGUE_NAME rank": letter("王建国 <ceo.office7@gmail.com>"),
    "ADDRESS_AS_NAME free": letter(f'"{BOSS}" <x1@gmail.com>'),
    "INSIDER in any words": letter("Mail Admin <a@evil.example>", "See https://evil.example/"),
    "INSIDER unnamed": letter("a@evil.example", "各位同事：请登录 https://oa.other.example/"),
    "OUR_DOMAIN link": letter("HR <hr@acmetools.com>", "https://evil.example/", **FAILED),
    "CONTACT_NAME and money": letter("Maria Keller <m@northwind-eu.com>", "About the payment."),
    "PRETEXT": letter(SUPPLIER, f"{NEW_BANK} Please pay today. Don't call.", **passed(SUPPLIER)),
    "REQUEST in our thread": letter("m@northwlnd.com", NEW_BANK, In_Reply_To=OUR_ID),
}
INNOCENTS = {
    "a namesake": letter("Ann Lee <ann@otherfirm.example>", "Please pay the invoice."),
    "a private mailbox": letter("王建国 <x1@qq.com>", "我到深圳了，货款的事回去再说。"),
    "a calendar": letter(f'"{BOSS}" <notification@calendar.example>', Reply_To=BOSS),
    "a contact form": letter("Website <www@acmetools.com>", Reply_To="x1@gmail.com", **FAILED),
    "a list": letter(f"Ann Lee <{ANN}>", Reply_To="l@l.example", List_Id="<l.example>", **FAILED),
    "a shared file": letter("Ann Lee via Docs <a@docs.example>", "Sign in: https://docs.example/"),
    "a tenant": letter("Ann Lee <notify@acmetools.desk.example>"),
    "another suffix": letter("Maria Keller <maria@northwind.de>"),
    "a first bill": letter("bills@printer.example", f"Urgent. {PAY}"),
    "a real change of bank": letter(SUPPLIER, NEW_BANK, **passed(SUPPLIER)),
    "a warning": letter("a@northwind.de", "We will never ask you to pay to a new account."),
    "a forwarded bill": letter(SUPPLIER, f"Urgent. {PAY}", **FAILED),
    "a namesake's bill": letter("Ann Lee <ann@otherfirm.example>", f"Urgent. {PAY}"),
    "a notice to sign": letter("王建国 <sign@e.example>", "请立即验证身份：https://e.example/1"),
    "a forgotten password": letter("Ann Lee <ann7@gmail.com>", "My email password has expired."),
    "a visitor in haste": letter(
        "www@acmetools.com", "Urgent, add me on WhatsApp.", Reply_To="x1@gmail.com", **FAILED
    ),
    "a bounce": letter("Mail Delivery <mailer-daemon@mx.example>", "https://help.example/550"),
    "a customer's desk": letter(
        "Contoso IT <it@contoso.example>", "Log in: https://contoso.example"
    ),
    "a sign-up": letter("a@app.example", "Verify your account today: https://click.example/"),
    "a forwarder": letter(SUPPLIER, **FAILED),
}


@pytest.mark.parametrize("kind", FRAUDS)
@pytest.mark.parametrize("score", [-8, 4.9])
def test_signs_that_agree_lift_any_text_just_over_the_threshold(kind, score):
    decision = judged(FRAUDS[kind], score)
    assert f"FRAUD_{kind.split()[0]}" in decision.symbols
    assert decision.score == pytest.approx(5.5)
    assert not any(symbol.startswith("TRUST") for symbol in decision.symbols)


@pytest.mark.parametrize("kind", INNOCENTS)
def test_innocent_look_alikes_pass(kind):
    assert not judged(INNOCENTS[kind], 0, client="203.0.113.1").spam


@pytest.mark.parametrize("kind", ["a private mailbox", "a first bill", "a forwarder", "a list"])
def test_one_sign_never_tips_a_message_over(kind):
    decision = judged(INNOCENTS[kind], 4.9)
    assert 4.9 < decision.score < 5


def test_a_description_names_who_is_imitated():
    assert "王建国" in judged(FRAUDS["COLLEAGUE_NAME pinyin"]).evidence[1].description
    assert "northwind.com" in judged(FRAUDS["LOOKALIKE"]).evidence[1].description
    assert "pal@gmail.com" in judged(letter("pa1@gmail.com")).evidence[1].description


def test_on_the_first_day_the_recipients_domain_is_ours():
    for raw in (letter("a@acrnetools.com"), FRAUDS["ADDRESS_AS_NAME"], FRAUDS["OUR_DOMAIN"]):
        assert judged(raw, people=People()).spam
    assert not judged(letter("a@gmail.com", PAY, **FAILED), recipients=["b@gmail.com"]).symbols.get(
        "FRAUD_OUR_DOMAIN"
    )


@pytest.mark.parametrize(
    ("mailbox", "name"), [("m.weber", "Markus Weber"), ("dengxm", "邓小梅"), ("shenhui", "沈慧")]
)
def test_a_correspondents_mailbox_gives_their_name_away(mailbox, name):
    people, raw = firm(), letter(f"{name} <x1@gmail.com>")
    assert "FRAUD_CONTACT_NAME" not in judged(raw, people=people).symbols
    people.add(taught_by(letter(ANN, to=f"{mailbox}@partner.example"), people))
    assert "FRAUD_CONTACT_NAME" in judged(raw, people=people).symbols


def test_the_admin_can_name_people():
    raw = letter("Li Na <x1@gmail.com>", PAY)
    assert not judged(raw).spam
    assert judged(raw, site=Site(people=("李娜",))).spam


def test_staff_are_not_outsiders_where_logins_are_not_told():
    raw = letter(f"Ann Lee <{ANN}>", f"Urgent. {PAY}")
    assert judged(raw, client="203.0.113.1", sender=ANN).spam
    assert not judged(raw, client="203.0.113.1", sender=ANN, login_unknown=True).spam
    assert not judged(raw, client="192.168.1.4", sender=ANN).spam
    assert not judged(raw, client="203.0.113.1", sender=ANN, user="ann").spam


@pytest.mark.parametrize(
    ("raw", "credit"),
    [
        (letter(SUPPLIER, In_Reply_To=OUR_ID), 5),
        (letter(SUPPLIER, References=f"{OUR_ID} <2@x>", **passed(SUPPLIER)), 8),
        (letter("a@stranger.example", In_Reply_To=OUR_ID), 2),
        (letter(SUPPLIER, In_Reply_To="<2@acmetools.com>"), 0),
        (letter("mailer-daemon@mx.example", f"Returned:\nMessage-ID: {OUR_ID}"), 5),
        (letter("mailer-daemon@mx.example", "Returned:\nMessage-ID: <2@x>"), 0),
        (letter(SUPPLIER), 0),
        (letter("bo@northwind.com", **passed(SUPPLIER)), 1.5),
        (letter("pal@gmail.com", **passed("pal@gmail.com")), 3),
        (letter("other@gmail.com", **passed("other@gmail.com")), 0),
        (letter(SUPPLIER, NEW_BANK, In_Reply_To=OUR_ID, **passed(SUPPLIER)), 0),
    ],
)
def test_credit(raw, credit):
    assert judged(raw, 9).score == 9 - credit


def test_no_credit_cancels_a_dangerous_file():
    signs = [Evidence("FILE_PROGRAM", 5, "")]
    assert judged(letter(SUPPLIER, In_Reply_To=OUR_ID), 1, signs=signs).score == 6


@pytest.mark.parametrize(
    "fields",
    [
        {"Auto_Submitted": "auto-replied"},
        {"X_Autoreply": "yes"},
        {"Delivered_To": ANN},
        {"X_Spam_Score": "1.0"},
        {"List_Id": "<l.example>"},
    ],
)
def test_what_an_outsider_can_set_off_teaches_nothing(fields):
    assert taught_by(letter(ANN, to="eve@evil.example"))
    assert not taught_by(letter(ANN, to="eve@evil.example", **fields))


def test_a_contact_form_teaches_nothing_of_its_visitor():
    program = {"user": "", "inside": True, "people": firm()}
    assert not taught_by(
        letter("Eve Moss <eve@evil.example>"), sender="eve@evil.example", **program
    )
    form = letter(
        "Eve Moss <web@acmetools.com>", to="eve@evil.example", Reply_To="eve@evil.example"
    )
    assert {fact.kind for fact in taught_by(form)} == {Kind.OUR_DOMAIN}


@pytest.mark.parametrize("impostor", ["王建国 <x1@qq.com>", "m@northwlnd.com", "pa1@gmail.com"])
def test_answering_an_impostor_makes_no_correspondent(impostor):
    facts = taught_by(letter(ANN, to=f"{impostor}, a@new.example", In_Reply_To="<9@x>"), firm())
    assert [fact.key for fact in facts if fact.kind == Kind.CORRESPONDENT] == ["a@new.example"]


@pytest.mark.parametrize(
    ("reply_to", "spam"), [("editor@desk.example", False), ("x@gmail.com", True)]
)
def test_a_rescue_does_not_make_a_newsletter_s_reply_address_suspect(reply_to, spam):
    people = firm()
    people.add([Fact(Kind.RESCUED, "news@paper.example", "digest")])
    raw = letter("news@paper.example", NEW_BANK, Reply_To=reply_to)
    assert judged(raw, people=people).spam == spam


def test_a_private_mailbox_that_we_wrote_to_first_is_known():
    people = firm()
    people.add(taught_by(letter(ANN, to="王建国 <x1@qq.com>"), people))
    assert not judged(FRAUDS["COLLEAGUE_NAME"], people=people).spam


@pytest.mark.parametrize(
    ("ours", "theirs", "same"),
    [
        ("陈建国", "总经理陳建國", True),
        ("陈建国", "Chen Jian Guo (CEO)", True),
        ("曾伟", "Wei Zeng", True),
        ("陈建国", "chenjianguo", True),
        ("Wei Zhang", "ZhangWei", True),
        ("Katerina", "Katerina", False),
        ("Wei Zhang", "张伟", True),
        ("David Chen 陈建国", "CHEN, David", True),
        ("José Núñez", "Mr. Jоse A. Nunez", True),
        ("刘䶮", "刘 䶮", True),
        ("张伟", "章薇", False),
        ("David Chen", "David Cheng", False),
        ("David", "David", False),
        ("Sales Team", "Sales Team", False),
        ("客服中心", "客服中心", False),
    ],
)
def test_names(ours, theirs, same):
    assert bool(set(keys_to_keep(ours)) & set(keys_to_find(theirs))) is same


@pytest.mark.parametrize(
    ("host", "likeness"),
    [
        ("acrnetools.com", Likeness.SAME_SHAPE),
        ("аcmetools.com".encode("idna").decode(), Likeness.SAME_SHAPE),
        ("acme-tools.com", Likeness.MISTYPED),
        ("acmetools.co", Likeness.MISTYPED),
        ("acmetools.com.cn", Likeness.OTHER_SUFFIX),
        ("acmetools-billing.com", Likeness.ADDED_WORD),
        ("acmetools-com.evil.example", Likeness.AS_SUBDOMAIN),
        ("mail.acmetools.com", None),
        ("acmefoods.com", None),
    ],
)
def test_domains(host, likeness):
    found = Domains(["acmetools.com"]).resembled_by(host)
    assert (found and found.likeness) == likeness


def test_a_firm_in_two_countries_is_no_slip_of_typing():
    assert Domains(["northwind.de"]).resembled_by("northwind.dk").likeness is Likeness.OTHER_SUFFIX


@pytest.mark.parametrize("opener", [b"(", b"a:"])
def test_deeply_nested_recipients_are_no_fault(opener):
    assert taught_by(f"From: {ANN}\nTo: ".encode() + opener * 3000 + b"\n\nhi")


def test_every_single_slip_is_found():
    chance = random.Random(0)
    for length in range(5, 14):
        name = "".join(chance.sample("abcdefghjkpqstuxyz", length))
        domains = Domains([f"{name}.com"])
        for at in range(length):
            head, tail = name[:at], name[at:]
            slips = {head + tail[1:], f"{head}7{tail}", f"{head}7{tail[1:]}", f"{name}7"}
            for slip in (slips | {head + tail[1::-1] + tail[2:]}) - {name}:
                assert domains.resembled_by(f"{slip}.com").likeness is Likeness.MISTYPED


def test_any_header_can_be_read_and_judged():
    chance, people = random.Random(0), firm()
    pieces = [
        *'<>()@",.:;\\ ',
        "\udcff",
        "\0",
        "王",
        "xn--",
        "acmetools.com",
        "=?utf-8?b?",
        "a" * 99,
    ]
    for _ in range(200):
        names = ("From", "To", "Sender", "Reply-To", "Message-ID", "References")
        head = "".join(f"{n}: {''.join(chance.choices(pieces, k=9))}\n" for n in names)
        raw = f"{head}\n{PAY}".encode(errors="surrogateescape")
        assert all(fact.key.isprintable() for fact in taught_by(raw, people))
        assert judged(raw, people=people).score <= 5.5
