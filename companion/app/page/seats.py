"""Decides which phone has which seat: the join code, each seat's token, and the limits on guessing."""

import secrets
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable

CODE_DIGITS = 6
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


class Seats:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.code = "".join(secrets.choice("0123456789") for _ in range(CODE_DIGITS))
        self.names: tuple[str, ...] = ()
        self._tokens: dict[str, str] = {}
        self._lock = threading.Lock()
        self._wrong = Rate(WRONG_A_MINUTE_IN_ALL, 60, clock)
        self._wrong_from: dict[str, Rate] = defaultdict(lambda: Rate(WRONG_A_MINUTE, 60, clock))

    @property
    def taken(self) -> list[str]:
        return [name for name in self.names if name in self._tokens]

    def free_for(self, code: str, address: str) -> list[str]:
        """Return the free seats, or raise `JoinError` for a wrong code or too many guesses."""
        if self._wrong.exceeded or (address in self._wrong_from and self._wrong_from[address].exceeded):
            raise JoinError(429, "There have been too many wrong codes. Wait a minute, and try again.")
        if not same_secret("".join(code.split()), self.code):
            self._wrong.count()
            self._wrong_from[address].count()
            raise JoinError(403, "That is not the code. Ask the companion: how do phones join?")
        return [name for name in self.names if name not in self._tokens]

    def take(self, code: str, address: str, seat: str) -> str:
        """Give a free seat to a phone and return its token, or raise `JoinError`."""
        with self._lock:
            if seat not in self.free_for(code, address):
                raise JoinError(409, "That seat is not free. The host can free it from the table page.")
            token = self._tokens[seat] = secrets.token_urlsafe(32)
        return token

    def free(self, seat: str) -> None:
        with self._lock:
            self._tokens.pop(seat, None)

    def seat_of(self, token: str) -> str | None:
        with self._lock:
            return next((seat for seat, own in self._tokens.items() if same_secret(token, own)), None)
