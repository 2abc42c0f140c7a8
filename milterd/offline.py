"""What a config adds to a verdict outside the daemon, so that `scan -c` agrees with it.

There is no envelope here: lists see the From address alone, and only reports that hold for
everyone count.
"""

from dataclasses import replace

from filters.scanner import Scan
from filters.verdict import Verdict
from milterd.config import Config
from milterd.learning.watch import stored_copies
from milterd.policy.content import ContentRules
from milterd.policy.decision import Rules
from milterd.policy.facts import Envelope


class Site:
    """Reads the reports once, for any number of messages."""

    def __init__(self, config: Config) -> None:
        self._content = ContentRules(config.policy)
        self._rules = Rules(config.policy)
        self._copies = stored_copies(config)

    def apply(self, scan: Scan) -> Verdict:
        findings = self._content.examine(scan.document, scan.verdict, bool(self._copies))
        decision = self._rules.decide(findings, Envelope(), self._copies)
        return replace(scan.verdict, evidence=decision.evidence)
