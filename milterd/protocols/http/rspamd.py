"""Rspamd's /checkv2, /learnspam and /learnham: the envelope in headers, the message as the body.

The `File` and `Path` headers, with which Rspamd reads a local file, are ignored.
"""

from aiohttp import web

from milterd.headers import spam_fields
from milterd.policy.facts import Envelope
from milterd.policy.names import bare_address
from milterd.policy.reports import Label
from milterd.protocols.http.call import Call
from milterd.protocols.replies import rspamd_action


async def check(call: Call) -> web.Response:
    call.envelope = envelope = _envelope(call.request)
    decision, _ = await call.service.check(envelope, await call.body())
    call.service.record(call.guard.protocol, envelope, decision)
    descriptions = {evidence.symbol: evidence.description for evidence in decision.evidence}
    fields = spam_fields(decision)
    thresholds = decision.thresholds
    return web.json_response(
        {
            "is_skipped": False,
            "score": round(decision.score, 3),
            "required_score": thresholds.reject_at or thresholds.tag_at,
            "action": rspamd_action(decision),
            "symbols": {
                name: {"name": name, "score": round(score, 3), "description": descriptions[name]}
                for name, score in decision.symbols.items()
            },
            "milter": {"add_headers": {name: {"value": v, "order": 0} for name, v in fields}},
        }
    )


async def learn(label: Label, call: Call) -> web.Response:
    user = call.request.headers.get("Deliver-To")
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
