"""POST /v1/text: judges one short text, or a batch, for SMS gateways.

Each text is a task of its own, so mail takes turns with a large batch.
Limits: MAX_BODY and MAX_BATCH, past which the answer is 413.
"""

import json

from aiohttp import web

from milterd.protocols.http.call import Call, Refusal

MAX_BODY = 4 << 20
MAX_BATCH = 1000


async def check(call: Call) -> web.Response:
    try:
        question = json.loads(await call.body(MAX_BODY))
    except (ValueError, RecursionError):
        raise Refusal(400, "the body is not JSON") from None
    match question:
        case {"text": str(text)} if "texts" not in question:
            return web.json_response(await _judge(call, text))
        case {"texts": list(texts)} if "text" not in question and set(map(type, texts)) <= {str}:
            if len(texts) > MAX_BATCH:
                raise Refusal(413, f"a batch is {MAX_BATCH} texts at most")
            return web.json_response({"results": [await _judge(call, text) for text in texts]})
    raise Refusal(400, 'send {"text": "..."} or {"texts": ["...", ...]}')


async def _judge(call: Call, text: str) -> dict[str, object]:
    decision, _ = await call.service.check(call.envelope, text)
    call.service.record(call.guard.protocol, call.envelope, decision)
    return {
        "verdict": "spam" if decision.spam else "ham",
        "score": round(decision.score, 3),
        "action": decision.action.name.lower(),
        "evidence": [e._asdict() | {"score": round(e.score, 3)} for e in decision.evidence],
    }
