"""The file by which phones keep their seats when the companion is started again. It holds no key, only digests."""

import os
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, FiniteFloat

from companion import places
from companion.kit.safe_writing import write_privately
from companion.storage.saves import StorageError


class SeatKey(BaseModel):
    digest: str
    """The SHA-256 of the token that the phone holds. The token cannot be had back from it."""
    expires: FiniteFloat
    """When it stops working, in seconds since 1970."""


class SeatKeys(BaseModel):
    game: str = ""
    """The mark of the one saved game that these seats are in."""
    seats: dict[str, SeatKey] = {}


class SeatKeysFile:
    """The seats of the last game that had phones. With no path, nothing is read or written."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    @classmethod
    def at_home(cls) -> "SeatKeysFile":
        return cls(places.home() / "seats.json")

    def read(self) -> SeatKeys:
        """Return what is kept. A missing or damaged file holds no seats, and the phones then join again."""
        with suppress(OSError, ValueError):
            if self._path:
                return SeatKeys.model_validate_json(self._path.read_bytes())
        return SeatKeys()

    def write(self, keys: SeatKeys) -> None:
        """Keep these seats in place of any others, for the file's owner alone. Raises `StorageError`."""
        if self._path is None:
            return
        try:
            if keys.seats:
                write_privately(self._path, keys.model_dump_json())
            elif os.path.lexists(self._path):
                self._path.unlink()
        except OSError as error:
            # A seat that was freed must not come back with the old file.
            with suppress(OSError):
                self._path.unlink()
            raise StorageError(
                f"I cannot keep the phones' seats in {self._path} ({error.strerror}); free some space, or check its "
                "rights. Until then, phones join again after a restart."
            ) from None
