"""One request as a page sees it: who asks, what they sent, and the store opened for them.

Limits: notices and undo are kept in memory, for the MAX_NOTICES browsers that last had one.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from threading import Lock
from urllib.parse import urlencode

from aiohttp import web
from multidict import MultiMapping

from milterd.config import Config
from milterd.console.language import Language
from milterd.console.reader import Reader
from milterd.console.rendering import render
from milterd.site.admins import token_hash
from milterd.site.audit import Audit
from milterd.site.operations import Operations
from milterd.site.store import Store

MAX_NOTICES = 1000
BROWSER_COOKIE, LANGUAGE_COOKIE = "milterd", "milterd_language"


@dataclass
class Notice:
    """What an action did. It is shown once, on the next page."""

    done: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    undo: list[str] = field(default_factory=list)  # tokens for `Operations.undo`


class Notices:
    def __init__(self) -> None:
        self._by_browser: dict[str, Notice] = {}
        self._lock = Lock()

    def leave(self, browser: str, notice: Notice) -> None:
        with self._lock:
            self._by_browser[browser] = notice
            if len(self._by_browser) > MAX_NOTICES:
                del self._by_browser[next(iter(self._by_browser))]

    def take(self, browser: str) -> Notice | None:
        with self._lock:
            return self._by_browser.pop(browser, None)


@dataclass
class Visit:
    config: Config
    reader: Reader
    notices: Notices
    browser: str  # the secret in its cookie. For an admin, that is the session's token.
    client: str
    secure: bool  # whether it came over TLS
    language: Language
    base: str  # where this person's pages lie. A user's holds the token of their link.
    path: str  # below `base`
    is_get: bool
    parts: Mapping[str, str]  # the variable parts of the path
    fields: MultiMapping[str]  # from the query of a GET, or the form of a POST
    upload: bytes = b""
    admin: str | None = None
    user: str | None = None
    store: Store = field(init=False)

    @cached_property
    def operations(self) -> Operations:
        return Operations(self.store, self.user, partial(self.reader.prepare_report, self.store))

    @property
    def csrf(self) -> str:
        return token_hash(f"csrf {self.browser}")

    @property
    def here(self) -> str:
        """The page to come back to. A posted form may hold a password, so it is never repeated."""
        return self.link() if self.is_get else self.get("back") or self.link("/")

    def get(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def link(self, path: str | None = None, **query: object) -> str:
        """Another page below `base`, or by default this one with its query changed."""
        if path is None:
            path, query = self.path, {**self.fields, "select": "", **query}
        encoded = urlencode(
            {name: value for name, value in query.items() if value}, errors="replace"
        )
        return self.base + path + f"?{encoded}" * bool(encoded)

    def audit(self, action: str, message: str = "", detail: str = "") -> None:
        actor = self.admin or self.user or "?"
        Audit(self.store.database).write(actor, self.client, action, message, detail)

    def show(self, template: str, status: int = 200, **values: object) -> web.Response:
        notice = self.notices.take(self.browser)
        html = render(template, self.language, visit=self, notice=notice, **values)
        return web.Response(text=html, status=status, content_type="text/html")

    def go_back(self, notice: Notice | None = None) -> web.Response:
        """To the page that the form names, which must be one of this person's."""
        if notice:
            self.notices.leave(self.browser, notice)
        back = self.get("back")
        is_ours = back.startswith(f"{self.base}/") and back[1:2] not in ("/", "\\")
        is_plain = back.isascii() and back.isprintable()
        return redirect(back if is_ours and is_plain else self.link("/"))

    def set_cookie(
        self, response: web.Response, name: str, value: str, seconds: int | None = None
    ) -> None:
        path = self.config.console.root or "/"
        response.set_cookie(
            name,
            value,
            max_age=seconds,
            path=path,
            secure=self.secure,
            httponly=True,
            samesite="Lax",
        )


Page = Callable[[Visit], web.Response]


def redirect(location: str) -> web.Response:
    return web.Response(status=303, headers={"Location": location})
