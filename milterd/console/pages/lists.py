"""The allow and block lists: the site's or anyone's for an admin, and their own for a user.

Limits: MAX_SHOWN entries of each list on the page, and MAX_ADDED at a time.
"""

import re

from aiohttp import web

from filters.errors import InputError
from milterd.console.visit import Notice, Visit
from milterd.policy.lists import parse_entry
from milterd.site.lists import Kind

MAX_SHOWN = 200
MAX_ADDED = 1000
_KINDS: dict[str, Kind | None] = {"allow": "allow", "block": "block", "remove": None}
_SEPARATORS = re.compile(r"[\s,;，；、]+")


def show(visit: Visit) -> web.Response:
    owner, error = _owner(visit), ""
    try:
        listed = visit.operations.lists(owner)
    except InputError as failure:
        listed, error = [], str(failure)
    wanted = visit.get("find").lower()
    newest = sorted((row for row in listed if wanted in row.entry), key=lambda row: -row.added)
    return visit.show(
        "lists.html",
        owner=owner,
        owners=visit.operations.people_with_lists()[:MAX_SHOWN] if visit.admin else [],
        lists={kind: [row for row in newest if row.kind == kind] for kind in ("allow", "block")},
        most=MAX_SHOWN,
        error=error,
    )


def change(visit: Visit) -> web.Response:
    _, verb, owner = visit.language, visit.get("do"), _owner(visit)
    texts = list(filter(None, _SEPARATORS.split(visit.get("entries"))))
    if verb not in _KINDS or not 0 < len(texts) <= MAX_ADDED:
        return visit.go_back(Notice(failed=[_("Give from 1 to {n} entries.", n=MAX_ADDED)]))
    notice, entries = Notice(), []
    for text in texts:
        try:
            entries.append(parse_entry(text))
        except InputError:
            wrong = _("{text} is not an address, a domain or a pattern.", text=text[:100])
            notice.failed.append(wrong)
    try:
        done = visit.operations.put(_KINDS[verb], entries, owner)
    except InputError as error:
        return visit.go_back(Notice(failed=[_("Not done: {cause}", cause=error)]))
    who = ", ".join(entries)
    if entries:
        said = {
            "allow": _("Allowed: {who}", who=who),
            "block": _("Blocked: {who}", who=who),
            "remove": _("Removed: {who}", who=who),
        }
        notice.done.append(said[verb])
    if done.undo:
        visit.audit(verb, detail=f"{owner}: {who}" if owner else who)
        notice.undo.append(done.undo)
    return visit.go_back(notice)


def _owner(visit: Visit) -> str | None:
    return visit.get("owner") or None if visit.admin else None
