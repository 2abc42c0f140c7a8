"""What a sender is told. Scores, symbols and causes go to the log alone."""

from milterd.errors import Held
from milterd.policy.decision import Action, Decision

REJECT_SPAM = "550 5.7.1 Message refused as spam"
TRY_LATER = "451 4.3.0 Temporary failure, try again later"


def try_later(error: Exception) -> str:
    return f"451 4.7.1 {error.detail}" if isinstance(error, Held) else TRY_LATER


def rspamd_action(decision: Decision) -> str:
    """Rspamd's clients have no word in common for quarantine, so to them it is a tag."""
    if decision.action is Action.REJECT:
        return "reject"
    return "add header" if decision.spam else "no action"
