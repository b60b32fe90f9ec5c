"""Reads a user's copy of one of our rulebooks, and fills in the lines and sentences that later releases added."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from companion import places
from companion.rulebook.files import Document, read_yaml


def read_completed(path: Path) -> Document:
    """Read a file whose keys the rules name. If it is a user's copy, the keys that it lacks are taken from ours."""
    document, copies = read_yaml(path), places.home() / "rulebooks"
    if path.is_relative_to(copies) and (ours := places.shipped("rulebooks") / path.relative_to(copies)).is_file():
        for holder, key in _retired_in(document.data, path.relative_to(copies)).values():
            del holder[key]
        document.data = _completed(document.data, read_yaml(ours).data)
    return document


def added_files(folder: Path) -> list[Path]:
    """Return our YAML files that this folder of a user's copy lacks, because a later release added them."""
    copies = places.home() / "rulebooks"
    if not folder.is_relative_to(copies):
        return []
    ours = (places.shipped("rulebooks") / folder.relative_to(copies)).glob("[!.]*.yaml")
    return sorted(path for path in ours if not (folder / path.name).exists())


def unused_keys(folder: Path) -> Iterator[str]:
    """Yield each key of a user's copy that an earlier release read, and this one does not."""
    for file in (file for file in _retired(folder.name) if (folder / file).is_file()):
        yield from (f"{file}: {keys}" for keys in _retired_in(read_yaml(folder / file).data, Path(folder.name, file)))


@cache
def _retired(game: str) -> dict[str, list[str]]:
    """Return the keys that are no longer used, by file. One that is inside another is written `outer > inner`."""
    path = places.shipped("rulebooks") / "common" / "retired" / f"{game}.yaml"
    return read_yaml(path).read_as(dict[str, list[str]]) if path.is_file() else {}


def _retired_in(data: Any, file: Path) -> dict[str, tuple[dict[str, Any], str]]:
    """Return each retired key that `data` has, with what holds it."""
    found = {}
    for keys in _retired(file.parts[0]).get(Path(*file.parts[1:]).as_posix(), ()):
        holder, (*outer, last) = data, keys.split(" > ")
        for key in outer:
            holder = holder.get(key) if isinstance(holder, dict) else None
        if isinstance(holder, dict) and last in holder:
            found[keys] = (holder, last)
    return found


def _completed(theirs: Any, ours: Any) -> Any:
    """Return `theirs`, with the keys that it lacks taken from `ours`. A line or a phrasing is never merged."""
    if not all(isinstance(one, dict) and not {"say", "label"} & one.keys() for one in (theirs, ours)):
        return theirs
    own = {key: _completed(value, ours.get(key)) for key, value in theirs.items()}
    return own | {key: value for key, value in ours.items() if key not in own}
