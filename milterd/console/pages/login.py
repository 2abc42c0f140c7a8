"""Logging in and out, and choosing a language."""

from aiohttp import web

from milterd.console.language import Language
from milterd.console.visit import BROWSER_COOKIE, LANGUAGE_COOKIE, Visit, redirect
from milterd.site.admins import THROTTLE_SECONDS, Admins, Throttled
from milterd.site.mailings import Mailings
from milterd.site.reports import SECONDS_A_DAY

LANGUAGE_SECONDS = 365 * SECONDS_A_DAY


def form(visit: Visit, status: int = 200, error: str = "") -> web.Response:
    nobody = not Admins(visit.store.database).all()
    return visit.show("login.html", status, error=error, nobody=nobody)


def log_in(visit: Visit) -> web.Response:
    _, admins, name = visit.language, Admins(visit.store.database), visit.get("name")
    try:
        token = admins.log_in(name, visit.fields.get("password", ""), visit.client)
    except Throttled:
        text = _("Too many wrong passwords. Try again in {n} minutes.", n=THROTTLE_SECONDS // 60)
        return form(visit, 429, text)
    if token is None:
        # Any other name may be a password that was typed into the wrong box.
        visit.audit("failed_login", detail=name if name in [a.name for a in admins.all()] else "")
        return form(visit, 403, _("The name or the password is wrong."))
    visit.admin = name
    visit.audit("login")
    response = visit.go_back()
    visit.set_cookie(response, BROWSER_COOKIE, token)
    return response


def log_out(visit: Visit) -> web.Response:
    Admins(visit.store.database).log_out(visit.browser)
    visit.audit("logout")
    return redirect(visit.link("/login"))


def choose_language(visit: Visit) -> web.Response:
    """A user's choice holds for their digests too."""
    code = Language.of_browser(visit.get("language"), "").code
    if visit.user:
        Mailings(visit.store.database).choose_language(visit.user, code)
    response = visit.go_back()
    visit.set_cookie(response, LANGUAGE_COOKIE, code, LANGUAGE_SECONDS)
    return response
