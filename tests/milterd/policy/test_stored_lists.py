"""The lists in the store, beside the config's: whose entry wins, and for whom."""

from pathlib import Path

import pytest

from filters.verdict import Evidence, Verdict
from milterd.config.policy import Policy
from milterd.config.schema import build
from milterd.policy.authentication import Vouched
from milterd.policy.decision import Action, Rules
from milterd.policy.facts import Envelope, Findings, Snapshot
from milterd.policy.lists import SITE, Entries, SenderLists

ANN, BOB, SENDER = "ann@example.org", "bob@example.org", "news@shop.example"
PROVEN = Vouched(author=frozenset({"shop.example"}))


def decide(lists, policy=None, vouched=PROVEN, symbol="NGRAM", **envelope):
    stored = {owner: SenderLists(*map(Entries, both)) for owner, both in lists.items()}
    findings = Findings(Verdict((Evidence(symbol, 8.0, ""),)), SENDER, vouched)
    envelope = Envelope(**{"recipients": ["Ann+x@example.org", BOB], **envelope})
    rules = Rules(build(Policy, policy or {}, Path()))
    return rules.decide(findings, envelope, Snapshot(lists=stored))


def outcomes(*arguments, **options):
    """The last symbol for Ann and for Bob."""
    decision = decide(*arguments, **options)
    return [decision.of(name).evidence[-1].symbol for name in ("Ann+x@example.org", BOB)]


@pytest.mark.parametrize(
    ("lists", "wanted"),
    [
        ({SITE: ([SENDER], ["*@shop.example"])}, ["ALLOW_SENDER"] * 2),
        ({SITE: (["*@shop.example"], [SENDER])}, ["BLOCK_SENDER"] * 2),
        ({SITE: (["shop.example"], ["news*@shop.example"])}, ["BLOCK_SENDER"] * 2),
        ({ANN: ([SENDER], [])}, ["ALLOW_SENDER", "NGRAM"]),
        ({"ann": ([], [SENDER])}, ["BLOCK_SENDER", "NGRAM"]),
        ({ANN: ([SENDER], ["shop.example"])}, ["ALLOW_SENDER", "NGRAM"]),
        ({SITE: ([SENDER], []), ANN: ([], ["shop.example"])}, ["BLOCK_SENDER", "ALLOW_SENDER"]),
        ({SITE: ([], ["shop.example"]), ANN: ([SENDER], [])}, ["BLOCK_SENDER"] * 2),
        ({SITE: ([], ["192.0.2.0/24"]), ANN: ([SENDER], [])}, ["BLOCK_CLIENT"] * 2),
        ({SITE: (["192.0.2.7/32"], ["192.0.2.0/24"])}, ["ALLOW_CLIENT"] * 2),
    ],
)
def test_whose_entry_wins(lists, wanted):
    assert outcomes(lists, client="192.0.2.7") == wanted


def test_the_config_and_the_store_are_one_list():
    policy = {"block": {"domains": ["shop.example"]}}
    assert outcomes({SITE: ([SENDER], [])}, policy) == ["ALLOW_SENDER"] * 2


def test_an_allow_needs_proof_and_a_users_never_passes_fraud():
    lists = {ANN: (["*@shop.example"], [])}
    assert outcomes(lists, vouched=Vouched()) == ["ALLOW_UNVERIFIED", "NGRAM"]
    assert outcomes(lists, symbol="FILE_PROGRAM") == ["FILE_PROGRAM"] * 2


def test_a_blocked_pattern_spares_logged_in_users_as_a_domain_does():
    assert outcomes({SITE: ([], ["*@shop.example"])}, user="news") == ["ALLOW_AUTHENTICATED"] * 2


def test_mail_that_one_recipient_keeps_from_being_refused_is_held_for_the_other():
    decision = decide({ANN: ([], [SENDER])}, {"quarantine_at": 10, "reject_at": 15})
    assert decision.action is Action.TAG
    assert decision.held_for(["Ann+x@example.org", BOB]) == ["Ann+x@example.org"]
    assert not decide({ANN: ([], [SENDER])}, {"quarantine_at": 6, "dry_run": True}).held_for([BOB])
