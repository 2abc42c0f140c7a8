"""Searching the history and the quarantine, and the page of one message."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from aiohttp import web

from filters.errors import InputError
from milterd.console.explaining import preview_of, reasons_for
from milterd.console.visit import Visit
from milterd.site.audit import Audit
from milterd.site.database import StoreError
from milterd.site.records import OUTCOMES, Record, number_of
from milterd.site.search import Query

PAGE_ROWS = 50
AUDIT_ROWS = 20
_CRITERIA = ("from", "to", "subject", "queue_id", "action", "since", "until")


def search(visit: Visit, held: bool = False) -> web.Response:
    given = {name: visit.get(name) for name in _CRITERIA if visit.get(name)}
    try:
        query, error = replace(_query(visit), held=held), ""
    except (ValueError, OverflowError, InputError):
        found, error = [], visit.language("Write a date like 2026-03-31.")
    else:
        found = visit.operations.search(query, PAGE_ROWS + 1)
    if given:
        visit.audit("search", detail=" ".join(f"{name}={text}" for name, text in given.items()))
    older = visit.link(before=found[PAGE_ROWS - 1].id) if len(found) > PAGE_ROWS else None
    return visit.show(
        "mail.html",
        outcomes=OUTCOMES,
        records=found[:PAGE_ROWS],
        held=held,
        given=given,
        older=older,
        error=error,
    )


def quarantine(visit: Visit) -> web.Response:
    return search(visit, held=True)


def message(visit: Visit) -> web.Response:
    if (record := _find(visit)) is None:
        return _gone(visit)
    events = Audit(visit.store.database).newest(AUDIT_ROWS, message=record.id)
    visit.audit("read", record.id)
    preview, error = None, ""
    if raw := visit.operations.mail(record.id):
        try:
            explanation = visit.reader.explain(visit.store, raw).judgement.explanation
            preview = preview_of(explanation, record.action != "accept")
        except InputError as failure:
            error = str(failure) if visit.admin else ""
    return visit.show(
        "message.html",
        record=record,
        reasons=reasons_for(record.evidence, visit.language),
        preview=preview,
        error=error,
        events=events if visit.admin else [],
    )


def download(visit: Visit) -> web.Response:
    record = _find(visit)
    if record is None or (raw := visit.operations.mail(record.id)) is None:
        return _gone(visit)
    visit.audit("download", record.id)
    headers = {"Content-Disposition": f'attachment; filename="{record.id}.eml"'}
    return web.Response(body=raw, content_type="application/octet-stream", headers=headers)


def _find(visit: Visit) -> Record | None:
    try:
        return visit.operations.record(visit.parts["id"])
    except StoreError:
        raise
    except InputError:
        return None


def _gone(visit: Visit) -> web.Response:
    text = visit.language("There is no such message. It may have expired.")
    return visit.show("problem.html", 404, text=text, detail="")


def _query(visit: Visit) -> Query:
    """Raises for a wrong date or id. Both days are included."""
    since, until, before = visit.get("since"), visit.get("until"), visit.get("before")
    if before:
        number_of(before)
    return Query(
        to=visit.get("to"),
        sender=visit.get("from"),
        subject=visit.get("subject"),
        queue_id=visit.get("queue_id"),
        action=next((action for action in OUTCOMES if action == visit.get("action")), None),
        since=start_of(date.fromisoformat(since)) if since else None,
        until=start_of(date.fromisoformat(until) + timedelta(1)) if until else None,
        before=before or None,
    )


def start_of(day: date) -> float:
    return datetime.combine(day, time()).timestamp()
