"""Runs the page's server on a thread of its own, and gives it each screen's view of the game."""

import asyncio
import io
import socket
import threading
from collections.abc import Callable, Sequence

import ifaddr
import segno
import uvicorn

from companion.app.inputs import Input
from companion.app.page.captions import Captions
from companion.app.page.guards import MOST_BYTES, Guards, is_loopback
from companion.app.page.phones import Phones
from companion.app.page.routes import Routes
from companion.app.page.seats import Seats
from companion.app.page.views import View, view_of
from companion.core.cues import Cue
from companion.core.errors import CompanionError
from companion.session.messages import Answer
from companion.session.session import Session
from companion.session.wording import Wording
from companion.storage.seat_keys import SeatKeysFile

USUAL_PORT = 8313
_MOST_CONNECTIONS = 100


class PageServer:
    def __init__(self, put: Callable[[Input], None], *, phones: bool, port: int | None) -> None:
        listening = _listen("0.0.0.0" if phones else "127.0.0.1", port)
        self.port = listening.getsockname()[1]
        self.phones = Phones(SeatKeysFile.at_home()) if phones else None
        self.seats = self.phones.seats if self.phones else None
        self.addresses = [f"The table page is at http://127.0.0.1:{self.port}/"]
        self.joining: str | None = None
        self._routes = Routes(put, self.seats)
        self._captions: dict[str | None, Captions] = {}
        self._views: dict[str | None, View] = {}
        self._join_at = ""
        near = _network_addresses() if phones else []
        if self.seats:
            self._invite(self.seats, near[0] if near else "127.0.0.1")
        app = Guards(self._routes.app, frozenset({"localhost", "127.0.0.1", *near}))
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            log_level="critical",
            # Or a header from a phone could pass it off as this machine.
            proxy_headers=False,
            ws_max_size=MOST_BYTES,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=1,
        )
        # Windows' usual loop stops listening for good if a phone drops out while it is being accepted.
        self._server, self._loop = uvicorn.Server(config), asyncio.SelectorEventLoop()
        serving = self._server.serve([listening])
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=(serving,), daemon=True)
        self._thread.start()

    def _invite(self, seats: Seats, address: str) -> None:
        """Prepare the printed addresses, the spoken directions and the QR code by which phones join."""
        self._join_at = f"http://{address}:{self.port}/join"
        self.addresses += [f"Phones join at {self._join_at} with the code {seats.code}"]
        self.addresses += [
            f"On a television, the table page is at http://{address}:{self.port}/?key={self._routes.key}"
        ]
        spoken = {
            "address": address.replace(".", " dot "),
            "port": " ".join(str(self.port)),
            "code": ", ".join(seats.code),
        }
        self.joining = Wording("room")("joining", **spoken)[0].text
        image = io.BytesIO()
        segno.make(f"{self._join_at}#{seats.code}").save(image, kind="svg", scale=6, light="#fff")
        self._routes.qr = image.getvalue()

    def begin(self, session: Session) -> None:
        """Forget the seats' captions, so that one game's secrets do not reach the next."""
        self._captions = {None: self._captions.get(None) or Captions(None)}

    def publish(self, session: Session, answer: Answer) -> None:
        """Add an answer to the captions, and send every screen its new view."""
        seats = self.seats
        taken = [seat for seat in seats.taken if seat in session.seats] if seats else []
        for seat in (None, *(session.seats if seats else ())):
            self._captions.setdefault(seat, Captions(seat)).add(session, answer)
        views = {seat: view_of(session, seat, self._captions[seat]) for seat in (None, *taken)}
        if seats:
            views[None]["joining"] = {"address": self._join_at, "code": seats.code, "taken": taken}
        if self.phones:
            self.phones.complete(session, views)
        self._show(views)

    def follow(self, unsaid: Sequence[Cue]) -> None:
        """Have the table page mark the sentence that the voice has reached, given what it has yet to say."""
        spoken = self._captions[None].spoken(unsaid)
        if spoken != self._views[None].get("spoken"):
            self._show(self._views | {None: self._views[None] | {"spoken": spoken}})

    def _show(self, views: dict[str | None, View]) -> None:
        self._views = views
        self._loop.call_soon_threadsafe(self._routes.show, views)

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join(5)


def _listen(host: str, port: int | None) -> socket.socket:
    """Return a listening socket. With no port asked for, use the usual one, or any that is free."""
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except (OSError, OverflowError):
        if port is None:
            return socket.create_server((host, 0))
        raise CompanionError(f"I cannot serve the table page on port {port}; choose another with --port.") from None


def _network_addresses() -> list[str]:
    """Return this machine's IPv4 addresses on its networks, with a home network's first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not is_loopback(ip) and not ip.startswith("169.254.")]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
