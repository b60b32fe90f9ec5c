"""The web application. It runs on a thread of its own, and touches the game only by queueing what is said."""

import asyncio
import json
import mimetypes
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.app.inputs import X_CARD, Announcement, Input
from companion.app.page.guards import is_loopback
from companion.app.page.seats import SEAT_SECONDS, JoinError, Rate, Seats, same_secret
from companion.app.page.views import View
from companion.session.messages import Said

MESSAGES_A_SECOND = 10
NO_SEAT, TOO_FAST = 4401, 4429
"""A WebSocket is closed with one of these codes, which `page.js` explains to the player."""
_STATIC = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Starlette asks the system, and Windows' registry often calls a script plain text, which no browser will run."""


class _Join(BaseModel):
    code: str
    seat: str | None = None


class _Message(BaseModel):
    say: str = ""
    prompt: int | None = None
    aloud: bool = False
    x_card: bool = False
    free: str | None = None
    ping: bool = False
    """It is answered with an empty object, by which the page knows that its link is alive."""


class Routes:
    def __init__(self, put: Callable[[Input], None], seats: Seats | None) -> None:
        """With no `seats`, there are no phones."""
        self.key = secrets.token_urlsafe(16)
        """It opens the table page on another machine, such as a television."""
        self.qr = b""
        self._put, self._seats = put, seats
        self._views: Mapping[str | None, View] = {}
        self._listeners: set[asyncio.Event] = set()
        for ending, kind in _TYPES.items():
            mimetypes.add_type(kind, ending)
        routes = [Route("/", self._table), WebSocketRoute("/live", self._table_live)]
        if seats:
            routes += [Route("/join", self._phone), Route("/join", self._join, methods=["POST"])]
            routes += [Route("/qr.svg", self._qr), WebSocketRoute("/seat", self._seat_live)]
        self.app = Starlette(routes=[*routes, Mount("/static", StaticFiles(directory=_STATIC))])

    def show(self, views: Mapping[str | None, View]) -> None:
        """Take the new views, by seat or None for the table's, and wake every connection to send its own."""
        self._views = views
        for listener in self._listeners:
            listener.set()

    def _is_host(self, connection: HTTPConnection) -> bool:
        """Say whether a connection comes from this machine, or has the key."""
        here = connection.client is not None and is_loopback(connection.client.host)
        return here or same_secret(connection.query_params.get("key", ""), self.key)

    async def _table(self, request: Request) -> Response:
        return FileResponse(_STATIC / "page.html") if self._is_host(request) else RedirectResponse("/join")

    async def _phone(self, request: Request) -> Response:
        return FileResponse(_STATIC / "page.html")

    async def _qr(self, request: Request) -> Response:
        return Response(self.qr, media_type="image/svg+xml") if self._is_host(request) else Response(status_code=403)

    async def _join(self, request: Request) -> Response:
        """Given the code, list the free seats and the taken ones, or take one and set its cookie."""
        assert self._seats
        address = request.client.host if request.client else ""
        try:
            wanted = _Join.model_validate_json(await request.body())
            if wanted.seat is None:
                return JSONResponse({"seats": self._seats.free_for(wanted.code, address), "taken": self._seats.taken})
            token = self._seats.take(wanted.code, address, wanted.seat)
        except ValidationError:
            return JSONResponse({"problem": "Send a code, and perhaps a seat."}, 400)
        except JoinError as error:
            return JSONResponse({"problem": str(error)}, error.status)
        # This is said aloud, so that nobody takes another's seat unnoticed.
        self._put(Announcement("joined", wanted.seat))
        response = JSONResponse({"seat": wanted.seat})
        response.set_cookie("seat", token, max_age=SEAT_SECONDS, httponly=True, samesite="strict")
        return response

    async def _table_live(self, socket: WebSocket) -> None:
        await self._live(socket, None, lambda: self._is_host(socket))

    async def _seat_live(self, socket: WebSocket) -> None:
        seats, token = self._seats, socket.cookies.get("seat", "")
        assert seats
        seat = seats.seat_of(token)
        await self._live(socket, seat, lambda: seat is not None and seats.seat_of(token) == seat)

    async def _live(self, socket: WebSocket, seat: str | None, allowed: Callable[[], bool]) -> None:
        """Serve one WebSocket for a seat, or for the table, for as long as it is `allowed`."""
        await socket.accept()
        changed = asyncio.Event()
        self._listeners.add(changed)
        jobs = [
            asyncio.create_task(job)
            for job in (self._send(socket, seat, allowed, changed), self._receive(socket, seat, allowed))
        ]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            with suppress(WebSocketDisconnect, RuntimeError):
                await socket.close(done.pop().result())
        finally:
            self._listeners.discard(changed)
            for job in jobs:
                job.cancel()

    async def _send(
        self, socket: WebSocket, seat: str | None, allowed: Callable[[], bool], changed: asyncio.Event
    ) -> int:
        """Send each new view, and return the code to close with once the connection is not allowed."""
        sent = None
        while allowed():
            changed.clear()
            # Only a change is sent, so that not even the traffic tells of another seat's move.
            if (view := self._views.get(seat)) and view != sent:
                sent = view
                await socket.send_text(json.dumps(view))
            await changed.wait()
        return NO_SEAT

    async def _receive(self, socket: WebSocket, seat: str | None, allowed: Callable[[], bool]) -> int:
        """Queue what the page sends, and return the code to close with."""
        rate = Rate(MESSAGES_A_SECOND, 1)
        while (received := await socket.receive())["type"] != "websocket.disconnect" and allowed():
            if rate.exceeded:
                return TOO_FAST
            rate.count()
            with suppress(ValidationError, WebSocketDisconnect):
                message = _Message.model_validate_json(received.get("text") or "")
                if message.ping:
                    await socket.send_text("{}")
                elif message.x_card:
                    self._put(Said(X_CARD, addressed=True))
                elif message.free and seat is None:
                    self._put(Said(f"free the seat of {message.free}", addressed=True))
                elif message.say:
                    aloud = message.aloud and seat is not None
                    self._put(Said(message.say, seat, addressed=True, prompt=message.prompt, aloud=aloud))
        return NO_SEAT
