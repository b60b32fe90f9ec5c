"""Middleware that refuses foreign or oversized requests, and adds security headers to every response."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 16_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Guards:
    def __init__(self, app: ASGIApp, hosts: frozenset[str]) -> None:
        """`hosts` are this machine's own addresses. Any other name could be a web site's, pointed here."""
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if (refusal := self._refusal(scope)) is None:
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refusal(scope, receive, send)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        """Return the response that refuses a request, or None if it may pass."""
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        try:
            known = urlsplit(f"//{host}").hostname in self._hosts
        except ValueError:
            known = False
        if not known:
            return PlainTextResponse("Use the address that the companion gave.", 400)
        if scope.get("method") not in ("GET", "HEAD") and headers.get("origin") != f"http://{host}":
            return PlainTextResponse("That did not come from the companion's own page.", 403)
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers or not length.isdecimal() or int(length[:20]) > MOST_BYTES:
            return PlainTextResponse(f"A message is {MOST_BYTES:,} bytes at most.", 413)
        return None
