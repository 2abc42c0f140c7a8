"""The page that judges a pasted or uploaded message. Nothing of it is kept."""

import re

from aiohttp import web

from filters.errors import InputError
from milterd.console.explaining import preview_of, reasons_for
from milterd.console.visit import Visit
from milterd.policy.decision import Action

# People paste a whole message, or only its text, whose first line may have a colon too.
_HEADER = re.compile(r"From \S|[!-9;-~]+:.*\n(?>[ \t].*\n)*[!-9;-~]+:|(?i:subject|from):")


def form(visit: Visit, status: int = 200, error: str = "") -> web.Response:
    return visit.show("check.html", status, decision=None, error=error)


def judge(visit: Visit) -> web.Response:
    text = visit.get("text")
    content = visit.upload or (text.encode(errors="replace") if _HEADER.match(text) else text)
    if not content:
        return form(visit, 400, visit.language("Paste a message, or choose a file."))
    try:
        decision, judgement = visit.reader.check(visit.store, content)
    except InputError as error:
        return form(visit, 503, str(error))
    return visit.show(
        "check.html",
        decision=decision,
        reasons=reasons_for(decision.evidence, visit.language),
        preview=preview_of(judgement.explanation, decision.intended is not Action.ACCEPT),
        error="",
    )
