"""Turns the signs of impersonation, and the grounds for trust, into points.

A well-written fraud scores like good mail, and an innocent look-alike may score like spam. So the
signs do not simply add to the score. One weak sign never carries a message over the tag threshold,
and signs of AGREED weight always do. They lift it just over, and further only if its text is spam.
"""

from itertools import islice
from typing import NamedTuple

from filters.verdict import SPAM_THRESHOLD, Evidence
from milterd.config.policy import Site
from milterd.policy.expectations import STRONG
from milterd.policy.facts import Envelope, Findings
from milterd.policy.impersonation import signs_of_fraud
from milterd.policy.look_alikes import Domains
from milterd.policy.names import canonical
from milterd.policy.origins import FRAUD_SIGNS, REPORTED_SPAM
from milterd.policy.people import People
from milterd.policy.reports import MARGIN
from milterd.policy.sender import Sender
from milterd.policy.trust import credits

AGREED = 2.0
MAX_SITE_DOMAINS = 1000  # of `site.domains`, how many can be resembled besides the recipients'
_STARTER_CEILING = 2 * SPAM_THRESHOLD
_ENDS_TRUST = (*FRAUD_SIGNS, "GTUBE", "BLOCK_")


class Identity(NamedTuple):
    """What speaks against a sender, with weights for scores, and what speaks for them."""

    signs: tuple[Evidence, ...] = ()
    credits: tuple[Evidence, ...] = ()

    def weigh(
        self, evidence: tuple[Evidence, ...], tag_at: float, provisional: bool
    ) -> tuple[Evidence, ...]:
        """What to add to the evidence that a message has so far."""
        if not self.signs:
            if self.credits and any(_ends_trust(one) for one in evidence):
                return ()
            return self.credits
        score, weight = sum(e.score for e in evidence), sum(sign.score for sign in self.signs)
        if score >= tag_at:
            is_capped = provisional and score < _STARTER_CEILING
            return self._within((_STARTER_CEILING - score) / 2 if is_capped else weight)
        is_lone = weight < AGREED and (len(self.signs) == 1 or weight < STRONG)
        if is_lone or any(e.symbol == "REPORTED_HAM" for e in evidence):
            return self._within((tag_at - score) / 2)
        lift = tag_at + MARGIN - score
        rest = Evidence("FRAUD_LIKELY", lift - weight, "these signs of fraud agree")
        return (*self.signs, rest) if lift > weight >= AGREED else self._within(lift)

    def _within(self, room: float) -> tuple[Evidence, ...]:
        share = min(1.0, room / sum(sign.score for sign in self.signs))
        return tuple(sign._replace(score=sign.score * share) for sign in self.signs)


def _ends_trust(evidence: Evidence) -> bool:
    is_reported = evidence.symbol == REPORTED_SPAM
    return is_reported or (evidence.score > 0 and evidence.symbol.startswith(_ENDS_TRUST))


class IdentityRules:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._domains = Domains(map(canonical, islice(site.domains, MAX_SITE_DOMAINS)))

    def examine(self, findings: Findings, envelope: Envelope, people: People) -> Identity:
        if envelope.outgoing:
            return Identity()
        sender = Sender(findings, envelope, self._site, self._domains, people)
        return Identity(tuple(signs_of_fraud(sender)), tuple(credits(sender, findings.verdict)))
