"""The HTTP listener, on aiohttp: its routes, who may use them, and how faults are answered.

Errors are JSON, `{"error": "..."}`. Overload and faults of ours are 503 with Retry-After,
except on /checkv2, which answers them in Rspamd's way.
"""

import asyncio
import hmac
from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST

from filters.errors import InputError
from milterd.config.addresses import within
from milterd.config.listeners import LOOPBACK, Http
from milterd.protocols.connections import Guard
from milterd.protocols.http import rspamd, texts
from milterd.protocols.http.call import Call, Refusal
from milterd.service import Service

BUSY = b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 1\r\nContent-Length: 0\r\n\r\n"
MAX_HEADERS = 1100  # a client may send one Rcpt for each recipient
MAX_HEADER_BYTES = 8190

Handler = Callable[[Call], Awaitable[web.Response]]
Permit = Callable[[Call, Http], None]


def protocol_factory(service: Service) -> Callable[[Guard], asyncio.Protocol]:
    """aiohttp's low-level server: with fixed paths, its router would only cost time."""
    server = web.Server(
        partial(_serve, service),
        access_log=None,
        auto_decompress=False,
        handler_cancellation=True,
        max_headers=MAX_HEADERS,
        max_field_size=MAX_HEADER_BYTES,
        tcp_keepalive=False,
    )
    return lambda guard: server()


async def _serve(service: Service, request: web.BaseRequest) -> web.Response:
    if request.transport is None:
        raise asyncio.CancelledError
    guard = cast(Guard, request.transport.get_protocol())
    response = await _respond(Call(service, guard, request))
    if guard.spare:  # or a client that keeps its connection would be turned away for ever
        response.force_close()
    return response


async def _respond(call: Call) -> web.Response:
    service, guard, request = call.service, call.guard, call.request
    try:
        if (route := _ROUTES.get(request.raw_path.partition("?")[0])) is None:
            raise Refusal(404, "no such path")
        methods, permit, handler = route
        if request.method not in methods:
            raise Refusal(405, f"use {methods[0]}", Allow=", ".join(methods))
        permit(call, cast(Http, guard.endpoint.listener))
        return await handler(call)
    except Refusal as refusal:
        return web.json_response(
            {"error": str(refusal)}, status=refusal.status, headers=refusal.headers
        )
    except InputError as error:
        return web.json_response({"error": str(error)}, status=400)
    except Exception as error:
        service.defer(guard.protocol, call.envelope, error)
        later = {"Retry-After": "1"}
        return web.json_response({"error": "try again later"}, status=503, headers=later)
    finally:
        guard.finish_message()


def _anyone(call: Call, settings: Http) -> None:
    pass


def _scanners(call: Call, settings: Http) -> None:
    if settings.token and not (_bears(call, settings.token) or _bears(call, settings.learn_token)):
        raise Refusal(401, "a token is needed", **{"WWW-Authenticate": "Bearer"})


def _teachers(call: Call, settings: Http) -> None:
    if _bears(call, settings.learn_token):
        return
    _scanners(call, settings)
    # Any web page can make a browser on a listed host POST here, but not without an Origin.
    listed = within(call.guard.peer or LOOPBACK, settings.learn_clients)
    if not listed or "Origin" in call.request.headers:
        raise Refusal(403, "learning is off for this client: see http.learn_token")


def _bears(call: Call, token: str | None) -> bool:
    if token is None:
        return False
    headers = call.request.headers
    scheme, _, bearer = headers.get("Authorization", "").partition(" ")
    offered = bearer.strip() if scheme.lower() == "bearer" else headers.get("Password", "")
    return hmac.compare_digest(offered.encode(errors="replace"), token.encode())


async def _ping(call: Call) -> web.Response:
    return web.Response(text="pong\r\n")


async def _health(call: Call) -> web.Response:
    pool = call.service.pool
    if not (pool.template and pool.can_judge):
        raise Refusal(503, "no worker is up")
    # Mail is filtered without the store, so its trouble must not take this host out of service.
    problem = call.service.follower.problem
    status = "degraded" if problem else "ok"
    model = pool.template.model.id
    return web.json_response({"status": status, "model": model, "store": problem or "ok"})


async def _metrics(call: Call) -> web.Response:
    body = call.service.metrics.render()
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})


_GET, _POST = ("GET", "HEAD"), ("POST",)
_ROUTES: dict[str, tuple[tuple[str, ...], Permit, Handler]] = {
    "/checkv2": (_POST, _scanners, rspamd.check),
    "/v1/text": (_POST, _scanners, texts.check),
    "/learnspam": (_POST, _teachers, partial(rspamd.learn, "spam")),
    "/learnham": (_POST, _teachers, partial(rspamd.learn, "ham")),
    "/metrics": (_GET, _scanners, _metrics),
    "/ping": (_GET, _anyone, _ping),
    "/healthz": (_GET, _anyone, _health),
}
