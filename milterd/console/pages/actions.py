"""Release, spam, not spam, allow and block, for one message or a selection; and their undo.

One message's failure does not stop the rest. Limits: MAX_SELECTED messages at a time.
"""

from collections import Counter

from aiohttp import web

from filters.errors import InputError
from milterd.console.pages.mail import PAGE_ROWS
from milterd.console.visit import Notice, Visit
from milterd.policy.names import widening
from milterd.site.lists import Kind
from milterd.site.operations import NeedsAdmin
from milterd.site.records import Record

MAX_SELECTED = PAGE_ROWS
_KINDS: dict[str, Kind] = {"allow": "allow", "block": "block"}


def act(visit: Visit) -> web.Response:
    """`do` is a verb; then, from a row, that row's id; and then perhaps one recipient's number."""
    _ = visit.language
    verb, _space, rest = visit.get("do").partition(" ")
    id, _space, place = rest.partition(" ")
    ids = [id] if id else list(dict.fromkeys(visit.fields.getall("id", [])))[:MAX_SELECTED]
    if not ids or verb not in ("release", "again", "spam", "ham", *_KINDS):
        return visit.go_back(Notice(failed=[_("Select some messages first.")]))
    batch = _Batch(visit)
    for id in ids:
        batch.apply(verb, id, place)
    return visit.go_back(batch.notice(verb))


def undo(visit: Visit) -> web.Response:
    _, notice = visit.language, Notice()
    for token in reversed(visit.fields.getall("token", [])[:MAX_SELECTED]):
        try:
            visit.operations.undo(token)
        except InputError as error:
            notice.failed.append(_("Not done: {cause}", cause=error))
        else:
            visit.audit("undo", detail=token)
            notice.done = [_("Undone.")]
    return visit.go_back(notice)


class _Batch:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._operations = visit, visit.operations
        self._counts: Counter[str] = Counter()
        self._senders: list[str] = []
        self._notice = Notice()

    def apply(self, verb: str, id: str, place: str) -> None:
        _ = self._visit.language
        try:
            record = self._operations.record(id)
            if verb in _KINDS:
                self._put_sender(_KINDS[verb], record)
            elif verb in ("spam", "ham"):
                self._report(verb, record)
            else:
                self._release(record, place, again=verb == "again")
        except NeedsAdmin:
            self._fail(_("Only an admin can release suspected fraud or a dangerous file."))
        except InputError as error:
            self._fail(_("Not done: {cause}", cause=error))

    def _fail(self, text: str) -> None:
        if text not in self._notice.failed:
            self._notice.failed.append(text)

    def _release(self, record: Record, place: str, again: bool) -> None:
        to = [name for at, name in enumerate(record.recipients) if str(at) == place]
        if not record.held_for or (place and not set(to) & set(record.held_for)):
            self._counts["not_held"] += 1
            return
        done = self._operations.release(record.id, to, again)
        self._counts["released"] += 1
        self._visit.audit("release", record.id, ", ".join(done.changed))

    def _report(self, verb: str, record: Record) -> None:
        done = self._operations.report(record.id, verb == "spam")
        self._visit.audit(verb, record.id)
        self._counts["taught" if done.taught else "untaught"] += 1
        self._counts["still_held"] += verb == "ham" and bool(record.held_for)
        if done.undo:
            self._notice.undo.append(done.undo)

    def _put_sender(self, kind: Kind, record: Record) -> None:
        """Spam often forges a colleague's address, and one click must not block that colleague."""
        _, address = self._visit.language, record.author or record.sender
        own = self._visit.config.site.names or {
            name
            for recipient in record.recipients
            for name in widening(recipient)
            if "@" not in name and "." in name
        }
        if record.outgoing or not own.isdisjoint(widening(address)):
            text = _(
                "{address} is one of our own, and may be forged. If you mean it, use Lists.",
                address=address,
            )
            self._fail(text)
            return
        done = self._operations.put_sender(kind, record.id)
        if address not in self._senders:
            self._senders.append(address)
        if done.undo:
            self._visit.audit(kind, record.id, address)
            self._notice.undo.append(done.undo)

    def notice(self, verb: str) -> Notice:
        _, n, senders = self._visit.language, self._counts, ", ".join(self._senders)
        learned = _("Learned as spam: {n}.", n=n["taught"])
        if verb == "ham":
            learned = _("Learned as good mail: {n}.", n=n["taught"])
        lines = {
            "released": _("Released to the inbox: {n}.", n=n["released"]),
            "taught": learned,
            "untaught": _(
                "Marked, but not learned, since no body was kept: {n}. To teach the filter, the"
                " recipient can move their copy into or out of Junk.",
                n=n["untaught"],
            ),
            "still_held": _("Still held, until you release it: {n}.", n=n["still_held"]),
        }
        self._notice.done = [line for key, line in lines.items() if n[key]]
        if senders:
            allowed, blocked = _("Allowed: {who}", who=senders), _("Blocked: {who}", who=senders)
            self._notice.done.append(allowed if verb == "allow" else blocked)
        if n["not_held"]:
            self._fail(_("Not held, or released already: {n}.", n=n["not_held"]))
        return self._notice
