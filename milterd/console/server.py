"""Serves the pages, and guards every one of them alike.

A request is from an admin with a session, a user with the link of a digest, or a stranger, who gets
only the login page. A POST must carry the CSRF token of its browser, and no GET changes anything.
Only a proxy can connect (see `config/console.py`), so its X-Forwarded-For names the client.

Errors: InputError if it cannot listen. A store that is down gives a page that says so.
Limits: a form of MAX_FORM_MB, or for an admin MAX_UPLOAD_MB, which must arrive in FORM_SECONDS.
"""

import asyncio
import hmac
import ipaddress
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.resources import files
from typing import TypeVar
from urllib.parse import urlsplit

from aiohttp import web
from multidict import MultiDict

from filters.errors import InputError
from milterd.config import MEGABYTE, Config
from milterd.console.language import Language
from milterd.console.mailings import send_due
from milterd.console.pages import ADMIN, PUBLIC, USER
from milterd.console.reader import Reader
from milterd.console.visit import (
    BROWSER_COOKIE,
    LANGUAGE_COOKIE,
    Notices,
    Page,
    Visit,
    redirect,
)
from milterd.daemon.systemd import notify
from milterd.log import Log, locate
from milterd.site.admins import Admins, new_token
from milterd.site.mailings import Mailings
from milterd.site.store import Store

MAX_FORM_MB, MAX_UPLOAD_MB = 1, 50
FORM_SECONDS = 300
SUPERVISE_SECONDS, MAILING_SECONDS, STOP_SECONDS = 0.25, 300, 30

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src 'self';"
    " form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",  # a user's address bar holds their secret link
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "milterd",
}
_FILES = {"style.css": "text/css", "icon.svg": "image/svg+xml"}
Result = TypeVar("Result")


async def serve(config: Config, log: Log, on_ready: Callable[[], None] = lambda: None) -> None:
    """Runs until SIGTERM or SIGINT."""
    with Store(config) as store:
        if not Admins(store.database).all():
            log.write("warning", text="nobody can log in until you run `milterd admins add NAME`")
    server, listen, stop = _Server(config, log), config.console.listen, asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    runner = web.AppRunner(
        server.application(), access_log=None, auto_decompress=False, shutdown_timeout=STOP_SECONDS
    )
    await runner.setup()
    try:
        await web.TCPSite(runner, listen.host, listen.port).start()
    except OSError as error:
        raise InputError(f"console.listen: {listen}: {os.strerror(error.errno or 0)}") from None
    chores = [asyncio.create_task(chore) for chore in (server.supervise(), server.mail())]
    log.write("ready", console=f"http://{listen}{config.console.root}/")
    notify("READY=1")
    on_ready()
    await stop.wait()
    await runner.cleanup()
    for chore in chores:
        chore.cancel()
    server.reader.pool.close()


class _Server:
    def __init__(self, config: Config, log: Log) -> None:
        self._config, self._log, self._root = config, log, config.console.root
        self.reader, self._notices = Reader(config), Notices()

    def application(self) -> web.Application:
        app = web.Application(client_max_size=MAX_FORM_MB * MEGABYTE)
        for pages, prefix in ((PUBLIC, ""), (ADMIN, ""), (USER, "/held/{link}")):
            for route, page in pages.items():
                method, path = route.split()
                handler = partial(self._answer, page, pages is PUBLIC)
                app.router.add_route(method, self._root + prefix + path, handler)
        for name in _FILES:
            app.router.add_get(f"{self._root}/{name}", partial(_send_file, name))
        app.router.add_get("/{rest:.*}", partial(self._answer, _elsewhere, True))
        app.on_response_prepare.append(_add_headers)
        return app

    async def supervise(self) -> None:
        while True:
            await asyncio.sleep(SUPERVISE_SECONDS)
            self.reader.pool.supervise()

    async def mail(self) -> None:
        while True:
            try:
                await asyncio.to_thread(send_due, self._config, self._log)
            except Exception as error:  # a fault in one round must not end all later digests
                self._log.write("error", cause=locate(error))
            await asyncio.sleep(MAILING_SECONDS)

    async def _answer(self, page: Page, public: bool, request: web.Request) -> web.Response:
        if not self._config.console.admits(request.remote or ""):
            raise web.HTTPForbidden
        visit = self._visit(request)
        try:
            response = await self._guarded(page, public, request, visit)
        except web.HTTPRequestEntityTooLarge:
            response = _problem(visit, 413, visit.language("That is too large."))
        except InputError as error:  # the store is down; a stranger is not told why
            self._log.write("error", cause=str(error))
            text = visit.language("The store cannot be used just now. Try again in a while.")
            response = _problem(visit, 503, text, str(error) if visit.admin else "")
        if BROWSER_COOKIE not in request.cookies and BROWSER_COOKIE not in response.cookies:
            visit.set_cookie(response, BROWSER_COOKIE, visit.browser)
        return response

    async def _guarded(
        self, page: Page, public: bool, request: web.Request, visit: Visit
    ) -> web.Response:
        if not public:
            await asyncio.to_thread(_with_store, _identify, visit)
            if "link" in visit.parts and not visit.user:
                text = visit.language("This link has expired. Use the one in your newest digest.")
                return _problem(visit, 403, text)
            if not (visit.admin or visit.user):
                back = visit.here if visit.is_get else ""
                return redirect(visit.link("/login", back=back))
        if not visit.is_get:
            if visit.admin:
                request = request.clone(client_max_size=MAX_UPLOAD_MB * MEGABYTE)
            await _read_form(request, visit)
            is_ours = request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
            given = visit.get("csrf").encode(errors="replace")
            if not (is_ours and hmac.compare_digest(given, visit.csrf.encode())):
                text = visit.language("That form is out of date, so nothing was done. Try again.")
                return _problem(visit, 403, text)
        return await asyncio.to_thread(_with_store, page, visit)

    def _visit(self, request: web.Request) -> Visit:
        client, url = request.remote or "", urlsplit(self._config.console.url or "")
        with suppress(ValueError):  # a proxy adds its own client last
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", [])).rpartition(",")[2]
            client = str(ipaddress.ip_address(forwarded.strip()))
        secure = request.headers.get("X-Forwarded-Proto") == "https" or (
            (url.scheme, url.netloc) == ("https", request.host)
        )
        chosen = request.cookies.get(LANGUAGE_COOKIE, "")
        language = Language.of_browser(chosen, request.headers.get("Accept-Language", ""))
        link = request.match_info.get("link")
        base = self._root + (f"/held/{link}" if link else "")
        return Visit(
            self._config,
            self.reader,
            self._notices,
            browser=request.cookies.get(BROWSER_COOKIE) or new_token(),
            client=client,
            secure=secure,
            language=language,
            base=base,
            path=request.path.removeprefix(base),
            is_get=request.method != "POST",
            parts=request.match_info,
            fields=request.query,
        )


def _with_store(work: Callable[[Visit], Result], visit: Visit) -> Result:
    """Each request connects anew, so a store that was down or replaced needs no restart."""
    with Store(visit.config) as visit.store:
        return work(visit)


def _identify(visit: Visit) -> None:
    if "link" not in visit.parts:
        visit.admin = Admins(visit.store.database).logged_in(visit.browser)
        return
    mailings = Mailings(visit.store.database)
    visit.user = mailings.reader_of(visit.parts["link"])
    if visit.user and (chosen := mailings.language_of(visit.user)):
        visit.language = Language(chosen)


async def _read_form(request: web.Request, visit: Visit) -> None:
    try:
        async with asyncio.timeout(FORM_SECONDS):
            form = await request.post()
    except (ValueError, LookupError, TimeoutError):
        raise web.HTTPBadRequest from None
    visit.fields = MultiDict((k, v) for k, v in form.items() if isinstance(v, str))
    if isinstance(upload := form.get("file"), web.FileField):
        visit.upload = await asyncio.to_thread(upload.file.read)


def _elsewhere(visit: Visit) -> web.Response:
    if visit.path in ("", "/"):  # the root without its slash, or the host without the root
        return redirect(visit.link("/"))
    return _problem(visit, 404, visit.language("There is no such page."))


def _problem(visit: Visit, status: int, text: str, detail: str = "") -> web.Response:
    return visit.show("problem.html", status, text=text, detail=detail)


async def _send_file(name: str, request: web.Request) -> web.Response:
    return web.Response(
        body=files(__package__).joinpath(name).read_bytes(), content_type=_FILES[name]
    )


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
