"""The service's part in outgoing mail: it applies the limits, and notes what the store is to learn.

Mail counts against its login. From `site.networks` there is none, so it counts against its sender
if that address is ours, and else against the client: one sender must not stop a whole relay.

Errors: Held, for mail from a login that has reached a limit.
"""

from collections.abc import Callable
from time import time

from milterd.config import Config
from milterd.errors import Held
from milterd.log import Log
from milterd.policy.facts import Envelope, Findings, Snapshot
from milterd.policy.lessons import is_ours, lessons
from milterd.policy.names import MAX_USER_CHARACTERS, user_key
from milterd.policy.outbound import Count, Hold, Tally
from milterd.policy.people import domain_of
from milterd.site.outgoing import Sent

# Attachments are costly to read, so a login's are read only from this many recipients an hour.
BUSY_RECIPIENTS = 20
# A login with this many recipients of spam in the hour teaches nothing, even by its other mail.
SUSPECT_RECIPIENTS = 5
MAX_HELP_DESK = 5  # a forward to this many colleagues or fewer is a report, and not spam


class Outgoing:
    """One outgoing message."""

    def __init__(self, tally: Tally, config: Config, site: Snapshot, envelope: Envelope) -> None:
        self._tally, self._config, self._site, self._envelope = tally, config, site, envelope
        own_sender = envelope.sender if self._is_ours(envelope.sender) else ""
        name = (envelope.user or own_sender or envelope.client)[:MAX_USER_CHARACTERS]
        self.login = "".join(filter(str.isprintable, user_key(name)))

    def check_limits(self) -> None:
        if not self._config.policy.dry_run and (hold := self._hold()):
            raise Held(f"outbound_{hold.reason}", hold.why)

    def needs_attachments(self, text: Findings) -> bool:
        return (
            self._config.outbound.spam_recipients_per_hour is not None
            and not self._is_spam(text)
            and self._last_hour().recipients + len(self._envelope.recipients) >= BUSY_RECIPIENTS
        )

    def count(self, findings: Findings, log: Log, note: Callable[[Sent], None]) -> None:
        """Call `check_limits` just before: a hold may have begun while the message was judged."""
        config, envelope, now = self._config, self._envelope, time()
        is_spam, was_held, before = self._is_spam(findings), self._hold(), self._last_hour()
        count = Count(len(envelope.recipients) or 1, self._spammed(findings) if is_spam else 0)
        self._tally.add(self.login, count, now)
        total, hold = before.plus(count), None
        if not was_held:
            hold = self._tally.hold_if_due(self.login, total, config.outbound, now)
        if hold:
            fields = {"reason": hold.reason, "dry_run": "yes" if config.policy.dry_run else ""}
            log.write("outbound_limit", login=self.login, recipients=hold.recipients, **fields)
        facts = []
        if not is_spam and total.spam < SUSPECT_RECIPIENTS:
            people = self._site.people
            facts = lessons(findings.author, findings.parties, envelope, config.site, people)
        stored_hold = None if config.policy.dry_run else hold
        note(Sent(self.login, now, count, facts, stored_hold, config.site))

    def _is_spam(self, findings: Findings) -> bool:
        return findings.verdict.score >= self._config.policy.tag_at

    def _spammed(self, findings: Findings) -> int:
        """How many recipients of this spam count against the login."""
        parties, recipients = findings.parties, self._envelope.recipients
        if parties.passed_on and not self._envelope.user:  # a relay's forwarding rule
            return 0
        own = domain_of(user_key(self._envelope.sender or findings.author))
        keys = list(map(user_key, recipients))
        inside = [key for key in keys if domain_of(key) == own or self._is_ours(key)]
        if parties.forward and 0 < len(inside) == len(keys) <= MAX_HELP_DESK:
            return 0
        outside = len(keys) - len(inside) if keys else 1
        return outside + self._tally.not_yet_spammed(self.login, inside, time())

    def _is_ours(self, address: str) -> bool:
        return is_ours(address, self._config.site, self._site.people)

    def _hold(self) -> Hold | None:
        return self._tally.hold_on(self.login, self._site.logins, self._config.outbound, time())

    def _last_hour(self) -> Count:
        return self._tally.last_hour(self.login, self._site.logins, time())
