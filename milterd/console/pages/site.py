"""The models, the limited logins and the audit log."""

import time

from aiohttp import web

from filters.errors import InputError
from milterd.console.visit import Notice, Visit
from milterd.escaping import printable
from milterd.policy.outbound import Hold
from milterd.site.audit import Audit

AUDIT_ROWS = 100
_MAX_DIGITS = 18


def models(visit: Visit) -> web.Response:
    versions = visit.store.versions
    return visit.show(
        "models.html",
        versions=versions.all()[::-1],
        serving=versions.serving(),
        pinned=versions.held(),
    )


def choose_model(visit: Visit) -> web.Response:
    """The form names the model that it saw, so that a second click does not go back twice."""
    _, versions, wanted = visit.language, visit.store.versions, visit.get("use")
    if visit.get("serving") != versions.serving():
        return visit.go_back(Notice(failed=[_("The model has changed meanwhile. Look again.")]))
    try:
        if wanted == "rollback":
            id = versions.rollback()
        else:
            id = versions.use_latest() if wanted == "latest" else versions.use(wanted)
    except InputError as error:
        return visit.go_back(Notice(failed=[_("Not done: {cause}", cause=error)]))
    visit.audit("model", detail=id)
    return visit.go_back(Notice([_("Model {id} serves within seconds.", id=id)]))


def limited_logins(visit: Visit) -> dict[str, Hold]:
    limits, holds = visit.config.outbound, visit.store.logins.holds()
    return {login: hold for login, hold in holds.items() if hold.is_in_force(limits, time.time())}


def logins(visit: Visit) -> web.Response:
    return visit.show("logins.html", logins=limited_logins(visit))


def lift(visit: Visit) -> web.Response:
    _, login = visit.language, visit.get("login")
    if login not in limited_logins(visit):
        return visit.go_back(Notice(failed=[_("That login is not limited.")]))
    visit.store.logins.lift(login)
    visit.audit("lift", detail=login)
    return visit.go_back(Notice([_("{who} may send again.", who=login)]))


def audit(visit: Visit) -> web.Response:
    before = visit.get("before")[:_MAX_DIGITS]
    events = Audit(visit.store.database).newest(
        AUDIT_ROWS + 1, int(before) if before.isdecimal() else 0, printable(visit.get("actor"))
    )
    older = visit.link(before=events[AUDIT_ROWS - 1].number) if len(events) > AUDIT_ROWS else None
    return visit.show("audit.html", events=events[:AUDIT_ROWS], older=older)
