"""Lists the names of roles and soundscapes, both ours and the user's, and finds mistakes in them."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from companion import places
from companion.kit.text.suggestions import SLIP, advice, nearest
from companion.rulebook.files import Document, RulebookError, Where, read_text, read_yaml
from companion.rulebook.gamebook.book_file import MOST_BYTES, BookFile
from companion.rulebook.gamebook.prose import parts_of

Kind = Literal["role", "soundscape"]
_FILES = {"role": "cast.yaml", "soundscape": "soundscapes.yaml"}


@cache
def our_names(kind: Kind) -> tuple[str, ...]:
    return tuple(read_yaml(places.shipped("voices") / _FILES[kind]).data)


def all_names(kind: Kind) -> tuple[str, ...]:
    """Return the names that ship, and then those in the user's own file."""
    own = places.home() / _FILES[kind]
    return tuple(dict.fromkeys((*our_names(kind), *(map(str, read_yaml(own).data) if own.is_file() else ()))))


def own_files() -> list[Path]:
    """Return the YAML files of the user's own books, and of their copies of ours."""
    # `rglob` alone does not enter a book's folder that is a link.
    books = (book for folder in ("rulebooks", "owned") for book in (places.home() / folder).glob("[!.]*"))
    return sorted(path for book in books for path in book.rglob("*.yaml"))


def check_added_names(document: Document, kind: Kind) -> None:
    """Raise for a name that is nearly one of ours and that no book uses. Any other is one that the user is adding."""
    for name in document.data:
        near = nearest(name, our_names(kind), SLIP)
        if near and name not in our_names(kind) and not _is_used(name):
            raise document.fault(
                [name], f"'{name}' is no {kind}, and no book of yours uses it; the nearest is '{near}'"
            )


def _is_used(name: str) -> bool:
    use = re.compile(rf"(?i)(?:<|(?:voice|soundscape): *[\"']?){re.escape(name)}(?![\w-])")
    for path in own_files():
        with suppress(RulebookError):
            if use.search(read_text(path, MOST_BYTES)):
                return True
    return False


def check_names_in(book: BookFile, path: Path) -> None:
    """Raise for a role or a soundscape that the book calls for and that does not exist."""
    for kind, name, where in _named(book):
        if name and name not in our_names(kind) and name not in all_names(kind):
            document = read_yaml(path, keep_case=True, most_bytes=MOST_BYTES)
            fix = f"{advice(name, all_names(kind))}, or add it to {places.home() / _FILES[kind]}"
            raise document.fault(where, f"'{name}' is no {kind}; {fix}")


def _named(book: BookFile) -> Iterator[tuple[Kind, str | None, Where]]:
    yield from (("role", book.voice, ("voice",)), ("soundscape", book.soundscape, ("soundscape",)))
    yield from _voices_in(book.introduction, ("introduction",))
    for id, entry in book.entries.items():
        yield "role", entry.voice, ("entries", id, "voice")
        yield "soundscape", entry.soundscape, ("entries", id, "soundscape")
        for key in ("text", "instead", "aloud"):
            yield from _voices_in(getattr(entry, key), ("entries", id, key))


def _voices_in(paragraphs: Collection[str], where: Where) -> Iterator[tuple[Kind, str | None, Where]]:
    for at, paragraph in enumerate(paragraphs):
        if "<" in paragraph:
            yield from (("role", part.voice, (*where, str(at))) for part in parts_of(paragraph))
