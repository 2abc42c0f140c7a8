"""The pages, by who may reach them. Each turns a `Visit` into a response, in a thread."""

from milterd.console.pages import actions, check, lists, login, mail, overview, site
from milterd.console.visit import Page

PUBLIC: dict[str, Page] = {
    "GET /login": login.form,
    "POST /login": login.log_in,
    "POST /language": login.choose_language,
}
_SHARED: dict[str, Page] = {
    "GET /mail/{id}": mail.message,
    "POST /act": actions.act,
    "POST /undo": actions.undo,
    "GET /lists": lists.show,
    "POST /lists": lists.change,
}
USER = _SHARED | {"GET /": mail.quarantine, "POST /language": login.choose_language}
ADMIN = _SHARED | {
    "GET /": overview.show,
    "GET /mail": mail.search,
    "GET /mail/{id}/original": mail.download,
    "GET /quarantine": mail.quarantine,
    "GET /check": check.form,
    "POST /check": check.judge,
    "GET /models": site.models,
    "POST /models": site.choose_model,
    "GET /logins": site.logins,
    "POST /logins": site.lift,
    "GET /audit": site.audit,
    "POST /logout": login.log_out,
}
