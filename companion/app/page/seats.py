"""Decides which phone has which seat: the join code, each seat's token, and the limits on guessing."""

import hashlib
import secrets
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable

from companion.storage.seat_keys import SeatKey, SeatKeys

CODE_DIGITS = 6
SEAT_SECONDS = 24 * 60 * 60
WRONG_A_MINUTE = 5
WRONG_A_MINUTE_IN_ALL = 20


class JoinError(Exception):
    """A phone may not join, for a reason that it is shown. `status` is the HTTP status."""

    def __init__(self, status: int, problem: str) -> None:
        super().__init__(problem)
        self.status = status


class Rate:
    """It counts events, and is exceeded while the last `most` of them fall within `seconds`."""

    def __init__(self, most: int, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._times: deque[float] = deque(maxlen=most)
        self._seconds, self._clock = seconds, clock

    @property
    def exceeded(self) -> bool:
        return len(self._times) == self._times.maxlen and self._clock() - self._times[0] < self._seconds

    def count(self) -> None:
        self._times.append(self._clock())


def same_secret(given: str, right: str) -> bool:
    """Compare two secrets in constant time."""
    return secrets.compare_digest(given.encode(errors="replace"), right.encode())


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Seats:
    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        kept: SeatKeys | None = None,
        date: Callable[[], float] = time.time,
    ) -> None:
        """`kept` are the seats of an earlier run. They open nothing until their own game is resumed."""
        self.code = "".join(secrets.choice("0123456789") for _ in range(CODE_DIGITS))
        self.names: tuple[str, ...] = ()
        self._keys: dict[str, SeatKey] = {}
        self._kept, self._date = kept or SeatKeys(), date
        self._lock = threading.RLock()
        self._wrong = Rate(WRONG_A_MINUTE_IN_ALL, 60, clock)
        self._wrong_from: dict[str, Rate] = defaultdict(lambda: Rate(WRONG_A_MINUTE, 60, clock))

    @property
    def keys(self) -> dict[str, SeatKey]:
        """The key of each seat that a phone holds, or held in the earlier run, less those that have run out."""
        with self._lock:
            return {seat: key for seat, key in (self._kept.seats | self._keys).items() if key.expires > self._date()}

    @property
    def taken(self) -> list[str]:
        keys = self.keys
        return [name for name in self.names if name in keys]

    def begin(self, game: str, *, resumed: bool) -> None:
        """Give the earlier run's phones their seats if `game` is the mark of their own game, and else forget them."""
        with self._lock:
            if resumed and game == self._kept.game:
                self._keys = self.keys
            self._kept = SeatKeys()

    def free_for(self, code: str, address: str) -> list[str]:
        """Return the free seats, or raise `JoinError` for a wrong code or too many guesses."""
        if self._wrong.exceeded or (address in self._wrong_from and self._wrong_from[address].exceeded):
            raise JoinError(429, "There have been too many wrong codes. Wait a minute, and try again.")
        if not same_secret("".join(code.split()), self.code):
            self._wrong.count()
            self._wrong_from[address].count()
            raise JoinError(403, "That is not the code. Ask the companion: how do phones join?")
        taken = self.taken
        return [name for name in self.names if name not in taken]

    def take(self, code: str, address: str, seat: str) -> str:
        """Give a free seat to a phone and return its token, or raise `JoinError`."""
        with self._lock:
            if seat not in self.free_for(code, address):
                raise JoinError(409, "That seat is not free. The host can free it from the table page.")
            token = secrets.token_urlsafe(32)
            self._keys[seat] = SeatKey(digest=_digest(token), expires=self._date() + SEAT_SECONDS)
        return token

    def free(self, seat: str) -> None:
        with self._lock:
            self._keys.pop(seat, None)

    def seat_of(self, token: str) -> str | None:
        """Return the seat that a token holds, unless a game has begun that has no seat of that name."""
        digest = _digest(token)
        seat = next((seat for seat, key in self.keys.items() if same_secret(key.digest, digest)), None)
        return seat if seat in self.names or not self.names else None
