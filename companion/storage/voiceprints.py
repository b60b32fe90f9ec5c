"""The file of voiceprints, which exists only if a table has agreed to it."""

import json
import math
import os
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, FiniteFloat

from companion import places
from companion.kit.safe_writing import write_privately
from companion.kit.voices import ENCODER, Voices
from companion.storage.saves import StorageError

FORMAT = 1
_VECTOR_LENGTH = 256


def _of_unit_length(vector: list[float]) -> list[float]:
    if not math.isclose(math.hypot(*vector), 1, abs_tol=0.01):
        raise ValueError("a voiceprint has unit length")
    return vector


class _Voiceprint(BaseModel):
    vector: Annotated[
        list[FiniteFloat], Field(min_length=_VECTOR_LENGTH, max_length=_VECTOR_LENGTH), AfterValidator(_of_unit_length)
    ]
    seconds: Annotated[FiniteFloat, Field(gt=0)]


class _Header(BaseModel):
    format: int
    encoder: str = ""


class _Contents(_Header):
    players: dict[str, list[_Voiceprint]]


class _NewerFormatError(StorageError):
    """The file is not damaged, so it is not to be written over."""


class VoiceprintsFile:
    """The voices that are kept from one evening to the next, by player. With no path, nothing is read or written."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    @classmethod
    def at_home(cls) -> "VoiceprintsFile":
        return cls(places.home() / "voiceprints.json")

    def read(self) -> Voices:
        """Return the voices that are kept, or raise `StorageError`. Those of another encoder are left out."""
        return Voices.from_data({"encoder": ENCODER, "players": self._players()})

    def write(self, voices: Voices, players: Collection[str]) -> None:
        """Keep these players' voices as they now are, and leave the others' as they were. Raises `StorageError`."""
        if self._path is None:
            return
        try:
            others = {name: prints for name, prints in self._players().items() if name not in players}
        except _NewerFormatError:
            raise
        except StorageError:
            others = {}
        data = voices.only(players).to_data()
        try:
            write_privately(self._path, json.dumps({"format": FORMAT, **data, "players": others | data["players"]}))
        except OSError as error:
            fix = "free some space, or check its rights"
            raise StorageError(f"I cannot keep your voices in {self._path} ({error.strerror}); {fix}.") from None

    def delete(self) -> None:
        """Delete the file, and any draft of it that a crash has left. Raises `StorageError`."""
        if self._path is None:
            return
        target = Path(os.path.realpath(self._path))
        try:
            for file in filter(os.path.lexists, (target, self._path, *target.parent.glob(".*.new.json"))):
                file.unlink()
        except OSError as error:
            raise StorageError(f"I cannot delete {self._path} ({error.strerror}); delete it yourself.") from None

    def _players(self) -> dict[str, Any]:
        if self._path is None or not os.access(self._path, os.F_OK):
            return {}
        try:
            raw = self._path.read_bytes()
            header = _Header.model_validate_json(raw)
            if header.format > FORMAT:
                raise _NewerFormatError(f"A newer release kept the voices in {self._path}, so I leave them alone.")
            if header.encoder and header.encoder != ENCODER:
                return {}
            players: dict[str, Any] = _Contents.model_validate_json(raw).model_dump()["players"]
        except (OSError, ValueError):
            fix = "I will learn them again as you play; then say, remember our voices"
            raise StorageError(f"I cannot read the voices that were kept in {self._path}. {fix}.") from None
        return players
