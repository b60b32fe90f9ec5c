"""An owner's copies of the published books, as `companion import` left them, and how far they match ours."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.passages import Passage
from companion.games.murderous_ghosts.state import IMPORTED
from companion.rulebook.files import RulebookError
from companion.rulebook.gamebook.book_file import Entry, number_of, read_gamebook
from companion.rulebook.gamebook.prose import as_wording


@dataclass(frozen=True, eq=False)
class ImportedBooks:
    explorer: Mapping[str, Entry] = field(default_factory=dict)
    mc: Mapping[str, Entry] = field(default_factory=dict)
    matching: frozenset[str] = frozenset()
    """These explorer's entries lead where ours do, so our passages can be played with their words."""
    renumbered: bool = False
    """The explorer's book has other numbers than the edition that we know: fewer than half of its entries match."""

    def faults(self) -> Iterator[str]:
        for id, entry in (*self.explorer.items(), *self.mc.items()):
            for to in dict.fromkeys(way.to for way in entry.ways):
                book = self.mc if rules.is_mc_entry(int(to)) else self.explorer
                if book and to not in book:
                    yield f"Your entry {id} leads to {to}, which does not exist."

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        parts = {id: entry.text for id, entry in self.explorer.items()}
        parts |= {f"{id}.{band}": r.text for id, entry in self.explorer.items() for band, r in entry.results.items()}
        for id, entry in self.mc.items():
            parts |= {id: entry.aloud} | {f"{id}.paragraph-{at}": (text,) for at, text in enumerate(entry.text, 1)}
        for id, paragraphs in parts.items():
            yield from ((f"{IMPORTED}.{id}.{at}", (as_wording(text),)) for at, text in enumerate(paragraphs, 1))


def read_imported_books(folder: Path | None, passages: Mapping[str, Passage]) -> ImportedBooks:
    if folder is None:
        return ImportedBooks()
    explorer, mc = _entries(folder / "explorer.yaml", 0), _entries(folder / "mc.yaml", 1)
    matching = {id for id, entry in explorer.items() if id in passages and _matches(entry, id, passages)}
    leading = {id for id, entry in explorer.items() if entry.ways}
    renumbered = 2 * len(matching & leading) < len(leading)
    return ImportedBooks(explorer, mc, frozenset(() if renumbered else matching), renumbered)


def _entries(path: Path, parity: int) -> dict[str, Entry]:
    entries = read_gamebook(path).entries if path.exists() else {}
    for id, entry in entries.items():
        if (number := number_of(id)) is None or number % 2 != parity:
            raise RulebookError(path, None, f"'{id}' is no {'odd' if parity else 'even'} number; renumber or remove it")
        if wrong := [way.to for way in entry.ways if number_of(way.to) is None]:
            raise RulebookError(path, None, f"entry {id} leads to '{wrong[0]}'; make that a number")
    return entries


def _matches(entry: Entry, id: str, passages: Mapping[str, Passage]) -> bool:
    """Return whether an imported entry has the same draw and ending as ours, and leads nowhere that ours does not."""
    parts, our_links, stack = {id}, {str(rules.STOP)}, [id]
    while stack:
        at = stack.pop()
        for target in set(passages[at].targets(at)) - parts:
            if target.isdecimal():
                our_links.add(target)
            else:
                parts.add(target)
                stack.append(target)
    draws, links = any(passages[at].draw for at in parts), {way.to for way in entry.ways}
    same_draw = entry.draw == draws or (draws and not links)
    same_end = entry.ending is None or passages[id].end is not None or id == str(rules.STOP)
    return links <= our_links and same_draw and same_end
