"""Reads `pronunciations.yaml`, which says how a rulebook's names and odd words are said, and finds them in a text."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from companion import places
from companion.kit.text.respelling import checked
from companion.rulebook.files import read_text, read_yaml
from companion.rulebook.gamebook.book_file import MOST_BYTES
from companion.rulebook.lines import Texts

FILE = "pronunciations.yaml"
_MOST_LETTERS = 80
_WORD = re.compile(r"[^\W_]+")


class Pronunciations:
    """Words and phrases, each with its respelling."""

    def __init__(self, entries: Mapping[str, str], names: Mapping[str, str] | None = None) -> None:
        """An entry that has capitals applies only as written, or in all capitals.

        `names` are the table's own, in lower case. They overrule the entries, and apply only with a capital, so that
        correcting Mark leaves "a mark" alone.
        """
        self._names = {_tidy(name): said for name, said in (names or {}).items()}
        self._entries = {_tidy(written): said for written, said in entries.items()}
        self._by_first_word: dict[str, list[str]] = {}
        for written in sorted({**self._entries, **self._names}, key=lambda one: (-len(one), one.islower())):
            if first := _WORD.match(written):
                self._by_first_word.setdefault(first[0].lower(), []).append(written)

    def replaced(self, text: str, replacement: Callable[[str], str]) -> str:
        """Return `text` with each entry in it replaced by what `replacement` makes of its respelling."""
        pieces, done = [], 0
        for word in _WORD.finditer(text):
            for written in self._by_first_word.get(word[0].lower(), ()):
                if word.start() >= done and (said := self._said_at(text, word.start(), written)):
                    pieces += [text[done : word.start()], replacement(said)]
                    done = word.start() + len(written)
            # A family is "the Whitakers", which sounds the same as "Whitaker's".
            name = word[0].removesuffix("s")
            if word.start() >= done and name != word[0] and name.istitle() and name in self._entries:
                pieces += [text[done : word.start()], replacement(self._entries[name]), "'s"]
                done = word.end()
        return "".join([*pieces, text[done:]])

    def _said_at(self, text: str, start: int, written: str) -> str | None:
        """Return the respelling of `written`, if it stands at this place in the text."""
        end = start + len(written)
        found = text[start:end]
        # "Don" is in "Don's", but not in "Don't".
        if found.lower() != written.lower() or text[end : end + 1].isalnum() or text[end : end + 2].lower() == "'t":
            return None
        if found.lower() in self._names and not found.islower():
            return self._names[found.lower()]
        return self._entries.get(written) if written.islower() or found in (written, written.upper()) else None


def _tidy(written: str) -> str:
    return " ".join(unicodedata.normalize("NFC", written).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


def read_pronunciations(folder: Path) -> dict[str, str]:
    """Return the entries of a rulebook's own list, which it need not have. Raises `RulebookError` for a fault."""
    if not (folder / FILE).exists():
        return {}
    document = read_yaml(folder / FILE, keep_case=True)
    if not isinstance(document.data, dict):
        raise document.fault([], "write one word to a line, with a colon and how it is said, as in 'Niamh: NEEV'")
    entries = {}
    for written, said in document.read_as(dict[str, str]).items():
        try:
            if not _WORD.match(written) or len(written) > _MOST_LETTERS:
                raise ValueError(f"an entry begins with a letter or a digit, and has at most {_MOST_LETTERS}")
            entries[written] = checked(said)
        except ValueError as error:
            raise document.fault([written], f"'{written[:_MOST_LETTERS]}' is wrong: {error}") from None
    return entries


def unused_pronunciations(folder: Path) -> list[str]:
    """Return the entries of a rulebook's list that are nowhere in its other files, and so may be misspelt."""
    files = (path for path in folder.rglob("*.y*ml") if path.is_file() and path.name != FILE)
    entries = read_pronunciations(folder)
    texts = [_tidy(read_text(path, MOST_BYTES)).lower() for path in files] if entries else []
    return [written for written in entries if not any(_tidy(written).lower() in text for text in texts)]


def book_pronunciations(folder: Path | None) -> dict[str, str]:
    """Return the common list, overruled by our book's if the folder is a copy of that, and then by the folder's own."""
    ours = places.shipped("rulebooks")
    folders = dict.fromkeys((ours / "common", *((ours / folder.name, folder) if folder else ())))
    return {written: said for one in folders for written, said in read_pronunciations(one).items()}


@cache
def known_names() -> dict[str, tuple[str, ...]]:
    """Return the ways in which some given names are said, by the name in lower case and without accents."""
    return read_yaml(places.shipped("rulebooks") / "common" / "names.yaml").read_as(dict[str, Texts])
