"""The reply to each spamd command. No I/O.

Reports are printable ASCII, one finding a line, because Exim puts them into a header.
"""

from collections.abc import Callable

from filters.reading.spam_tags import header_length
from milterd.escaping import printable
from milterd.headers import stamp
from milterd.policy.decision import Decision
from milterd.protocols.replies import rspamd_action
from milterd.protocols.spamd.request import Request

PONG = b"SPAMD/1.5 0 PONG\r\n"
RETURN_MAIL = ("HEADERS", "PROCESS")
MAX_DESCRIPTION = 200
# Exim compares score and threshold for itself, so a dry run must name one that nothing reaches.
UNREACHABLE = 100_000.0
_OK = "SPAMD/1.1 0 EX_OK\r\n"
_FIRST_WITH_LENGTH = (1, 3)  # an older client, such as Exim, cannot parse a report that has one


def status(code: int, text: str) -> bytes:
    return f"SPAMD/1.5 {code} {_short_ascii(text)}\r\n\r\n".encode()


def told(did: str | None) -> bytes:
    return (_OK + (f"{did}: local\r\n" if did else "") + "\r\n").encode()


def verdict(request: Request, decision: Decision) -> bytes:
    required = UNREACHABLE if decision.dry_run else decision.thresholds.tag_at
    figures = f"{decision.shown_score} / {required:.1f}"
    if request.rspamc:
        return _for_exim_rspamd_variant(decision, figures).encode()
    head = f"{_OK}Spam: {decision.spam} ; {figures}\r\n"
    body = BODIES[request.command](request.message, decision)
    returns_mail = request.command in RETURN_MAIL
    if returns_mail or (request.command != "CHECK" and request.version >= _FIRST_WITH_LENGTH):
        head += f"Content-length: {len(body)}\r\n"
    return f"{head}\r\n".encode() + body


def _for_exim_rspamd_variant(decision: Decision, figures: str) -> str:
    lines = [
        "RSPAMD/1.3 0 EX_OK",
        f"Metric: default; {decision.spam}; {figures} / 0.0",
        f"Action: {rspamd_action(decision)}",
        *(f"Symbol: {symbol}({score:.2f})" for symbol, score in decision.symbols.items()),
    ]
    return "".join(f"{line}\r\n" for line in lines)


def soft_reject(why: str) -> bytes:
    """For Exim's Rspamd variant, the only spamd client that names a login."""
    metric = "Metric: default; False; 0.0 / 5.0 / 0.0"
    return f"RSPAMD/1.3 0 EX_OK\r\n{metric}\r\nAction: soft reject\r\nMessage: {why}\r\n".encode()


def _report(message: bytes, decision: Decision) -> bytes:
    lines = [
        f"Content analysis details: ({decision.shown_score} points, "
        f"{decision.thresholds.tag_at:.1f} required)",
        f" pts {'rule name':22} description",
        f"---- {'-' * 22} {'-' * 50}",
        *(f"{e.score:4.1f} {e.symbol:22} {_short_ascii(e.description)}" for e in decision.evidence),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _headers(message: bytes, decision: Decision) -> bytes:
    """The new header with the empty line after it, to which spamc joins the body that it has."""
    length = header_length(message)
    return stamp(message[: message.find(b"\n", length) + 1 or length], decision)


def _short_ascii(text: str) -> str:
    return printable(text, ascii_only=True)[:MAX_DESCRIPTION]


BODIES: dict[str, Callable[[bytes, Decision], bytes]] = {
    "CHECK": lambda message, decision: b"",
    "SYMBOLS": lambda message, decision: ",".join(decision.symbols).encode(),
    "REPORT": _report,
    "REPORT_IFSPAM": lambda message, decision: _report(message, decision) * decision.spam,
    "HEADERS": _headers,
    "PROCESS": stamp,
}
