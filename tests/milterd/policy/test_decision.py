from pathlib import Path

import pytest

from filters.document import Document
from filters.message import Link, Message
from filters.verdict import Evidence, Verdict
from milterd.config.policy import Policy, Site
from milterd.config.schema import build
from milterd.policy.content import ContentRules
from milterd.policy.decision import Action, Rules
from milterd.policy.facts import Envelope, Snapshot
from milterd.policy.names import bare_address

LADDER = {"quarantine_at": 10, "reject_at": 15}
TRUSTING = {"authserv_ids": ["mx.example.org"], "allow": {"domains": ["bank.example"]}}
ANN = "ann@example.org"


def decide(policy, score=20.0, message=None, symbol="NGRAM", provisional=False, **envelope):
    policy = build(Policy, policy, Path())
    can_reject = envelope.pop("can_reject", True)
    site = Site(domains=envelope.pop("ours", ()))
    snapshot = Snapshot(ReportedBy(envelope.pop("reporters", ())))
    evidence = (Evidence(symbol, score, ""), *envelope.pop("signs", ()))
    verdict = Verdict(evidence, provisional=provisional)
    findings = ContentRules(policy).examine(Document.of(message or Message()), verdict, None)
    findings.sketch = b"any" if snapshot.reported else None
    return Rules(policy, site).decide(findings, Envelope(**envelope), snapshot, can_reject)


class ReportedBy(tuple):
    """Stands for these recipients' spam reports on the message."""

    def examine(self, findings, envelope, recipient, tag_at):
        lift = max(0, tag_at + 0.5 - findings.verdict.score)
        return Evidence("REPORTED_SPAM", lift, "") if recipient in self else None


def written_by(sender, *results):
    fields = tuple(f"mx.example.org; {result}" for result in results)
    return Message(sender=sender, authentication_results=fields)


@pytest.mark.parametrize(
    ("score", "action"),
    [(4.99, Action.ACCEPT), (5, Action.TAG), (10, Action.QUARANTINE), (15, Action.REJECT)],
)
def test_thresholds(score, action):
    assert decide(LADDER, score).action is action


def test_nothing_is_refused_by_default_or_after_the_queue():
    assert decide({}, 1000).action is Action.TAG
    assert decide({"reject_at": 15}, can_reject=False).action is Action.TAG
    assert decide(LADDER, can_reject=False).action is Action.QUARANTINE
    assert decide({"reject_at": 15}, local=True).action is Action.TAG


def test_a_score_is_not_rounded_across_the_threshold():
    assert [decide({}, s).shown_score for s in (4.99, 5.0, -0.01)] == ["4.9", "5.0", "0.0"]


def test_the_starter_only_tags_but_gtube_and_block_lists_hold():
    policy = {"quarantine_at": 6, "reject_at": 7, "block": {"clients": ["192.0.2.0/24"]}}
    assert decide(policy, 9, provisional=True).action is Action.TAG
    assert decide(policy, 1000, symbol="GTUBE", provisional=True).action is Action.REJECT
    assert decide(policy, 0, provisional=True, client="192.0.2.7").action is Action.REJECT


@pytest.mark.parametrize(
    ("recipients", "action", "required"),
    [
        (["a@other.example"], Action.REJECT, 5),
        (["a@example.org"], Action.QUARANTINE, 8),
        (["Abuse+x@EXAMPLE.org"], Action.TAG, 8),
        (["a@例子.example"], Action.ACCEPT, 50),
        (["a@other.example", "abuse@example.org", "a@example.org"], Action.TAG, 8),
        (["a@other.example", "a@xn--fsqu00a.example"], Action.ACCEPT, 50),
    ],
)
def test_overrides_inherit_and_the_most_lenient_wins(recipients, action, required):
    overrides = {
        "example.org": {"tag_at": 8, "reject_at": None},
        "abuse@example.org": {"quarantine_at": None},
        "例子.example": {"tag_at": 50},
    }
    decision = decide(LADDER | {"recipients": overrides}, recipients=recipients)
    assert (decision.action, decision.thresholds.tag_at) == (action, required)


@pytest.mark.parametrize(
    ("results", "allowed"),
    [
        (["mx.example.org; dkim=pass header.d=bank.example"], True),
        (["MX.example.org 1; (ok) dmarc = pass (p=none)\r\n\theader.from=bank.example"], True),
        (['mx.example.org; spf=pass smtp.mailfrom="a@bank.example"'], True),
        (["mx.example.org; dkim=fail header.d=a.example; dkim=pass header.i=@bank.example"], True),
        (["mx.example.org; spf=none", "mx.example.org; dkim=pass header.d=bank.example"], True),
        (["mx.example.org/4ABC123; dmarc=pass header.from=bank.example"], True),
        (["mx.evil.example/mx.example.org; dkim=pass header.d=bank.example"], False),
        ([], False),
        (["mx.evil.example; dkim=pass header.d=bank.example"], False),
        (["mx.example.org.evil.example; dkim=pass header.d=bank.example"], False),
        (["mx.example.org; dkim=pass header.d=evil.example header.i=@bank.example"], False),
        (["mx.example.org; dkim=pass header.d=notbank.example"], False),
        (["mx.example.org; dkim=fail (dkim=pass; dkim=pass) header.d=bank.example"], False),
        (['mx.example.org; spf=fail smtp.mailfrom="; dkim=pass header.d=bank.example "@x'], False),
        (['mx.example.org; spf=pass smtp.mailfrom="a@bank.example "@evil.example'], False),
        (["mx.example.org; dkim=none", "mx.example.org; dkim=pass header.d=bank.example"], False),
    ],
)
def test_an_allowed_sender_must_be_vouched_for(results, allowed):
    message = Message(sender="a@bank.example", authentication_results=tuple(results))
    assert decide(TRUSTING, message=message).spam is not allowed


def test_no_authserv_id_is_trusted_by_default_and_the_admin_may_waive_it():
    vouched = ("mx.example.org; dkim=pass header.d=bank.example",)
    message = Message(sender="a@bank.example", authentication_results=vouched)
    assert decide({"allow": {"domains": ["bank.example"]}}, message=message).spam
    waived = {"allow": {"senders": ["a@bank.example"], "unverified": True}}
    assert not decide(waived, sender="A@bank.example").spam


@pytest.mark.parametrize(
    ("sender", "symbol"),
    [
        ("a@mail.bad.example", "BLOCK_SENDER"),
        ("friend@bad.example", "ALLOW_SENDER"),
        ("stolen@good.example", "BLOCK_SENDER"),
        ("a@good.example", "ALLOW_SENDER"),
        ("a@notbad.example", "NGRAM"),
    ],
)
def test_the_narrower_sender_entry_wins(sender, symbol):
    policy = {
        "allow": {
            "senders": ["friend@bad.example"],
            "domains": ["good.example"],
            "unverified": True,
        },
        "block": {"senders": ["stolen@good.example"], "domains": ["bad.example"]},
    }
    assert decide(policy, sender=sender).evidence[-1].symbol == symbol
    assert decide(policy, message=Message(sender=sender)).evidence[-1].symbol == symbol


def test_clients_and_logged_in_users():
    assert not decide({"allow": {"clients": ["2001:db8::/32"]}}, 1000, client="2001:db8::1").spam
    assert decide({"block": {"clients": ["192.0.2.1"]}}, 0, client="::ffff:192.0.2.1").spam
    assert not decide({}, user="ann").spam
    assert decide({"authenticated": "scan"}, user="ann").spam


@pytest.mark.parametrize(
    ("message", "blocked"),
    [
        (Message(body="可代開發票"), True),
        (Message(subject="ＣＩＡＬＩＳ now"), True),
        (Message(body="ask a specialist"), False),
        (Message(links=(Link("", "www.bad.example"),)), True),
        (Message(links=(Link("", "notbad.example"),)), False),
    ],
)
def test_blocked_content(message, blocked):
    policy = {"block": {"phrases": ["代开发票", "Cialis"], "link_hosts": ["bad.example"]}}
    assert decide(policy, 0, message).spam is blocked


def test_a_dry_run_intends_but_does_not_act():
    decision = decide(LADDER | {"dry_run": True, "subject_prefix": "[SPAM]"})
    assert (decision.intended, decision.action) == (Action.REJECT, Action.ACCEPT)
    assert decision.subject_prefix is None


def test_each_recipient_has_a_decision_of_their_own():
    overrides = {"easy@example.org": {"tag_at": 50}, "held@example.org": {"quarantine_at": 6}}
    decision = decide({"recipients": overrides}, 8, recipients=[ANN, *overrides])
    actions = [own.action for own in decision.by_recipient.values()]
    assert actions == [Action.TAG, Action.ACCEPT, Action.QUARANTINE]
    assert decision.action is Action.ACCEPT
    assert not decide({"recipients": overrides}, 8, recipients=[ANN, "bo@example.org"]).by_recipient


@pytest.mark.parametrize(
    ("policy", "score", "action"),
    [
        (LADDER | {"recipients": {ANN: {"tag_at": 20}}}, -3, Action.TAG),
        (LADDER | {"recipients": {ANN: {"tag_at": 20}}}, 17, Action.TAG),
        (LADDER | {"recipients": {ANN: {"tag_at": 20}}}, 20, Action.REJECT),
        ({"quarantine_at": 5, "reject_at": 5}, 0, Action.TAG),
        ({"quarantine_at": 5, "reject_at": 5.4}, 5.2, Action.QUARANTINE),
        (LADDER | TRUSTING, 12, Action.TAG),
        (LADDER | TRUSTING, 0, Action.TAG),
        (LADDER | {"block": {"domains": ["bank.example"]}}, 0, Action.REJECT),
    ],
)
def test_a_report_only_ever_tags(policy, score, action):
    envelope = {"sender": "a@bank.example", "recipients": [ANN], "reporters": [ANN]}
    assert decide(policy, score, **envelope).action is action


@pytest.mark.parametrize(
    "path",
    [
        '<eve@bad.example> ENVID=a"b',
        '<eve@bad.example> ENVID="<a@good.example>"',
        '<"eve"@bad.example>',
        '<"eve@bad.example">',
        "<e\\ve@Bad.Example.>",
        "<@relay.example,@other.example:eve@bad.example>",
        "< eve(a (nested) comment)@bad.example (>) >",
        '<"Eve > you" <eve@bad.example>>',
        "eve@bad.example SIZE=1",
    ],
)
def test_no_spelling_of_the_envelope_sender_escapes_a_block(path):
    assert decide({"block": {"senders": ["eve@bad.example"]}}, 0, sender=bare_address(path)).spam


@pytest.mark.parametrize(
    ("result", "symbol"),
    [
        ("dkim=pass header.d=provider.example", "NGRAM"),
        ("dmarc=pass header.from=provider.example", "NGRAM"),
        ("spf=pass smtp.mailfrom=provider.example", "ALLOW_SENDER"),
    ],
)
def test_only_spf_vouches_for_the_envelope(result, symbol):
    policy = TRUSTING | {"allow": {"senders": ["friend@provider.example"]}}
    message = written_by("stranger@provider.example", result)
    assert decide(policy, 8, message, sender="friend@provider.example").evidence[-1][0] == symbol


@pytest.mark.parametrize(
    ("change", "spam"),
    [
        ({}, False),
        ({"score": 10}, True),
        ({"message": Message(), "sender": "a@bank.example"}, False),
        ({"message": written_by("a@bank.example", "dkim=none", "spf=none")}, False),
        ({"message": written_by("a@bank.example", "dmarc=fail header.from=bank.example")}, True),
        ({"message": written_by("a@bank.example", "spf=softfail")}, True),
        ({"signs": [Evidence("FRAUD_NAME", 0.1, "")]}, True),
        ({"signs": [Evidence("FILE_PROGRAM", 0.1, "")]}, True),
        ({"signs": [Evidence("LINK_LOOKALIKE", 0.1, "")]}, True),
        ({"signs": [Evidence("FILE_PROGRAM", 0.0, "")]}, False),
        ({"recipients": ["b@Bank.example"]}, True),
        ({"recipients": ["b@mail.bank.example"]}, True),
        ({"message": written_by("a@it.bank.example"), "recipients": ["b@bank.example"]}, True),
        ({"sender": "boss@example.org"}, True),
        ({"ours": ("bank.example",)}, True),
        ({"ours": ("example.org",), "recipients": ["b@bank.example"]}, False),
    ],
)
def test_an_allowed_sender_with_no_proof_gets_a_capped_credit(change, spam):
    usual = {"score": 9.5, "message": written_by("a@bank.example"), "recipients": [ANN]}
    assert decide(TRUSTING, **usual | change).spam is spam


def test_an_allowed_address_in_a_blocked_domain_is_judged_without_proof():
    policy = {"allow": {"senders": ["friend@bad.example"]}, "block": {"domains": ["bad.example"]}}
    assert not decide(policy, 8, sender="friend@bad.example").spam
    assert decide(policy, 0, sender="other@bad.example").spam
    policy["block"]["clients"] = ["192.0.2.1"]
    assert decide(policy, 0, sender="friend@bad.example", client="192.0.2.1").spam


@pytest.mark.parametrize("authenticated", ["allow", "scan"])
@pytest.mark.parametrize(
    ("envelope", "spam"),
    [
        ({}, True),
        ({"user": "ann", "recipients": ["customer@example.net"]}, False),
        ({"local": True, "recipients": ["customer@example.net"]}, False),
        ({"local": True, "ours": ("example.org",)}, False),
        ({"local": True, "ours": ("example.org",), "sender": "a@bad.example"}, True),
        ({"client": "192.0.2.1"}, False),
        ({"client": "192.0.2.1", "sender": "a@bad.example"}, True),
        ({"user": "stolen", "sender": "stolen@example.org"}, True),
    ],
)
def test_blocking_our_own_domain_stops_only_forgers(envelope, spam, authenticated):
    block = {"domains": ["example.org", "bad.example"], "senders": ["stolen@example.org"]}
    policy = {"block": block, "allow": {"clients": ["192.0.2.1"]}, "authenticated": authenticated}
    assert decide(policy, 0, **{"sender": ANN, "recipients": [ANN]} | envelope).spam is spam
