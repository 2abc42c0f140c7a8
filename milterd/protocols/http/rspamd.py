"""Rspamd's /checkv2, /learnspam and /learnham: the envelope in headers, the message as the body.

The `File` and `Path` headers, with which Rspamd reads a local file, are ignored.

maddy, Haraka and OpenSMTPD's filter-rspamd deliver mail after an HTTP error, so a message that
we cannot take is a 200 with the action `soft reject`. Limits: WAIT_SECONDS and MAX_REMOVED_NAMES.
"""

import re

from aiohttp import web

from filters.reading.spam_tags import header_length
from milterd.headers import is_replaced, spam_fields
from milterd.policy.decision import Decision
from milterd.policy.facts import Envelope
from milterd.policy.names import bare_address
from milterd.policy.reporters import Label
from milterd.protocols.http.call import Call, Refusal
from milterd.protocols.replies import rspamd_action, try_later

WAIT_SECONDS = 20.0  # after 29, Haraka gives up and delivers the message
MAX_REMOVED_NAMES = 1000
_OUR_NAMES = tuple(b"X-Spam-" + end for end in b"Flag Quarantine Status Score Level".split())
_SPAM_NAME = re.compile(rb"(?i)\n(x-spam-[!-9;-~]*+[ \t]*+):")
_EVERY_ONE = 0  # in remove_headers, as opposed to the number of one field of that name


async def check(call: Call) -> web.Response:
    call.envelope = envelope = _envelope(call.request)
    service, raw = call.service, b""
    try:
        raw = await call.body()
        decision, _ = await service.check(envelope, raw, wait_seconds=WAIT_SECONDS)
        answer = _answer(decision, raw)
        service.record(call.guard.protocol, envelope, decision)
    except Refusal:
        raise
    except Exception as error:
        passed = service.pass_or_defer(call.guard.protocol, envelope, error)
        tag_at = service.config.policy.tag_at
        answer = _answer(passed, raw) if passed else _soft_reject(tag_at, error)
    return web.json_response(answer)


def _answer(decision: Decision, raw: bytes) -> dict[str, object]:
    descriptions = {evidence.symbol: evidence.description for evidence in decision.evidence}
    # A plain string on one line is the only form of value that every client reads.
    added = {name: value.replace("\n\t", " ") for name, value in spam_fields(decision)}
    removed = dict.fromkeys(_names_to_remove(decision, raw), _EVERY_ONE)
    return {
        "is_skipped": False,
        "score": round(decision.score, 3),
        "required_score": decision.thresholds.reject_at or decision.thresholds.tag_at,
        "action": rspamd_action(decision),
        "symbols": {
            name: {"name": name, "score": round(score, 3), "description": descriptions[name]}
            for name, score in decision.symbols.items()
        },
        "milter": {"add_headers": added, "remove_headers": removed},
    }


def _soft_reject(required_score: float, error: Exception) -> dict[str, object]:
    return {
        "is_skipped": False,
        "score": 0.0,
        "required_score": required_score,
        "action": "soft reject",
        "symbols": {},
        "messages": {"smtp_message": try_later(error).split(" ", 2)[2]},
    }


def _names_to_remove(decision: Decision, raw: bytes) -> list[str]:
    """As the message spells them, for filter-rspamd compares bytes. Forgeries of ours go first."""
    brought = dict.fromkeys(_SPAM_NAME.findall(b"\n" + raw[: header_length(raw)]))
    names = sorted(brought, key=lambda name: name.rstrip().title() not in _OUR_NAMES)
    return [name.decode() for name in names[:MAX_REMOVED_NAMES] if is_replaced(name, decision)]


async def learn(label: Label, call: Call) -> web.Response:
    """rspamc names a user with -d, -u or -r. Only a request that names nobody is the admin's."""
    headers = call.request.headers
    named = (headers[name] for name in ("Deliver-To", "User", "Rcpt") if name in headers)
    user = next(named, None)
    changed = await call.service.learn(call.guard.protocol, await call.body(), label, user)
    return web.json_response({"success": True, "changed": changed})


def _envelope(request: web.BaseRequest) -> Envelope:
    headers = request.headers
    lists = headers.getall("Rcpt", None) or headers.getall("Deliver-To", [])
    return Envelope(
        queue_id=headers.get("Queue-Id", ""),
        client=headers.get("IP", ""),
        user=headers.get("User", ""),
        sender=bare_address(headers.get("From", "")),
        recipients=[bare_address(path) for paths in lists for path in paths.split(",")],
    )
