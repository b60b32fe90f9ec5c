"""An owner's copies of the published books, as `companion import` left them, and how far they match ours."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from companion.games.murderous_ghosts.passages import Passage
from companion.rulebook.files import RulebookError
from companion.rulebook.gamebook.book_file import Entry, number_of, read_gamebook
from companion.rulebook.gamebook.prose import as_wording

HERS = "hers"
"""What the ids of her passages and lines begin with."""
STOP = "48"


@dataclass(frozen=True, eq=False)
class Owned:
    explorer: Mapping[str, Entry] = field(default_factory=dict)
    mc: Mapping[str, Entry] = field(default_factory=dict)
    alike: frozenset[str] = frozenset()
    """The explorer's entries that lead where ours do, so that our rules can run under her words."""
    renumbered: bool = False
    """Her explorer's book has other numbers than the one that we know."""

    def faults(self) -> Iterator[str]:
        for id, entry in (*self.explorer.items(), *self.mc.items()):
            for to in dict.fromkeys(way.to for way in entry.ways):
                book = self.mc if int(to) % 2 else self.explorer
                if book and to not in book:
                    yield f"Your entry {id} leads to {to}, which does not exist."

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        parts = {id: entry.text for id, entry in self.explorer.items()}
        parts |= {f"{id}.{band}": r.text for id, entry in self.explorer.items() for band, r in entry.results.items()}
        for id, entry in self.mc.items():
            parts |= {id: entry.aloud} | {f"{id}.paragraph-{at}": (text,) for at, text in enumerate(entry.text, 1)}
        for id, paragraphs in parts.items():
            yield from ((f"{HERS}.{id}.{at}", (as_wording(text),)) for at, text in enumerate(paragraphs, 1))


def read_owned(folder: Path | None, passages: Mapping[str, Passage]) -> Owned:
    if folder is None:
        return Owned()
    explorer, mc = _entries(folder / "explorer.yaml", 0), _entries(folder / "mc.yaml", 1)
    alike = {id for id, entry in explorer.items() if id in passages and _is_alike(entry, id, passages)}
    leading = {id for id, entry in explorer.items() if entry.ways}
    renumbered = 2 * len(alike & leading) < len(leading)
    return Owned(explorer, mc, frozenset(() if renumbered else alike), renumbered)


def _entries(path: Path, parity: int) -> dict[str, Entry]:
    entries = read_gamebook(path).entries if path.exists() else {}
    for id, entry in entries.items():
        if (number := number_of(id)) is None or number % 2 != parity:
            raise RulebookError(path, None, f"'{id}' is no {'odd' if parity else 'even'} number; renumber or remove it")
        if wrong := [way.to for way in entry.ways if number_of(way.to) is None]:
            raise RulebookError(path, None, f"entry {id} leads to '{wrong[0]}'; make that a number")
    return entries


def _is_alike(entry: Entry, id: str, passages: Mapping[str, Passage]) -> bool:
    inside, leads, stack = {id}, {STOP}, [id]
    while stack:
        for target in set(passages[at := stack.pop()].targets(at)) - inside:
            (leads if target.isdecimal() else inside).add(target)
            stack += [target] * (not target.isdecimal())
    draws = any(passages[at].draw for at in inside)
    hers = {way.to for way in entry.ways}
    same_draw = entry.draw == draws or (draws and not hers)
    same_end = entry.ending is None or passages[id].end is not None or id == STOP
    return hers <= leads and same_draw and same_end
