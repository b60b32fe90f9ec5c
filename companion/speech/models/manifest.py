"""Reads `models/*.yaml`, which say where each model comes from and how to check that it arrived whole."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from typing import Literal

from companion import places
from companion.rulebook.files import Shape, read_yaml

Kind = Literal["whisper", "vosk", "piper", "kokoro", "embedding", "speaker"]


class File(Shape):
    path: str
    size: int | None = None
    sha256: str | None = None

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


class Manifest(Shape):
    kind: Kind
    about: str
    licence: str
    default: bool = False
    stand_in: str | None = None
    """The model to use if this one cannot be downloaded."""
    source: str
    wheel: str | None = None
    """The makers' own package, as pip names it, which holds the same files. It is tried if `source` fails."""
    npm: str | None = None
    """The same, as npm names it. It may hold only some of the files."""
    files: tuple[File, ...]

    @property
    def megabytes(self) -> int:
        return round(sum(file.size or 0 for file in self.files) / 1e6)


@cache
def manifests() -> dict[str, Manifest]:
    return {path.stem: read_yaml(path).read_as(Manifest) for path in sorted(places.shipped("models").glob("*.yaml"))}


@dataclass(frozen=True)
class Progress:
    """Says how a download reports its progress."""

    reached: Callable[[str, int], None] = lambda url, size: None
    """It is called with a file's URL and the bytes so far. The count goes down if the file has to be begun again."""
    bar: bool = True
