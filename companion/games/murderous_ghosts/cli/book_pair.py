"""An owner's two Murderous Ghosts books: the explorer's even entries and the MC's odd ones, leading into each other."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path

from companion.core.errors import CompanionError
from companion.importing.draft import Draft, entry_of
from companion.importing.installing import install, printable, without_garbage_collection
from companion.importing.parsing.links import SENTENCE_BREAK, links_in
from companion.importing.report import counted, findings
from companion.importing.sources import read_draft
from companion.importing.writing import book_of, book_yaml
from companion.rulebook.files import RulebookError
from companion.rulebook.gamebook.book_file import Band, Entry, Section, number_of, reached_from
from companion.rulebook.gamebook.prose import words_in

ROLES = ("explorer", "mc")
_TO = r" ?(?:[-\u2013—]|to|and|through) ?"
_BANDS: dict[Band, re.Pattern[str]] = {
    "best": re.compile(rf"\b(?:13|thirteen){_TO}(?:20|twenty)\b|^\W*(?:on a )?best\b(?=[:,.]| result)", re.IGNORECASE),
    "middling": re.compile(rf"\b(?:6|six){_TO}(?:12|twelve)\b|^\W*(?:on a )?middling\b", re.IGNORECASE),
    "bust": re.compile(
        rf"\b(?:1|one){_TO}(?:5|five)\b|\b21(?:\+| (?:or|and) (?:more|over|up|higher))|^.{{0,25}}\bbust\b",
        re.IGNORECASE,
    ),
}
_DRAW = re.compile(
    r"\b(?:draw|add) (?:a|one|another|your) card\b|(?:^|[.!?:,] |\b(?:then|now|and) )draw(?:[.!:,]|$)", re.IGNORECASE
)
_THE_END = re.compile(
    r"\b(?:the end|game (?:is over|over|ends)|you(?:['\u2019]ve| have)? (?:win|won|lose|lost the game))\b",
    re.IGNORECASE,
)
_ENDINGS = {
    "stopped": r"\b(?:wake|nightmare|dream)",
    "at-rest": r"\bat (?:rest|peace)\b",
    "murdered": r"\b(?:murder|kill|dead\b|die\b)",
    "escaped": r"\b(?:escape|win\b|won\b|daylight|free\b)",
    "lost": r"",
}


@without_garbage_collection()
def import_pair(path: Path, other: Path | None, folder: Path, *, replace: bool) -> list[str]:
    """Put one or both books in `folder`, print a report on them, and return their roles."""
    drafts = read_pair(path, other)
    if not replace and any((folder / f"{role}.yaml").exists() for role in drafts):
        raise CompanionError(f"Your Murderous Ghosts books are already in {folder}; add --replace to put them aside.")
    books = {role: book_of(draft, printable(file.name), lambda _: False) for role, (file, draft) in drafts.items()}
    install(folder, {f"{role}.yaml": book_yaml(book) for role, book in books.items()})
    print(*pair_report({role: draft for role, (_, draft) in drafts.items()}), sep="\n")
    print(f"To correct them, edit the files in {folder}. Delete that folder to hear our text again.")
    return list(books)


def read_pair(path: Path, other: Path | None) -> dict[str, tuple[Path, Draft]]:
    """Return each book's file and draft by its role, which is told from its entries' numbers."""
    books: dict[str, tuple[Path, Draft]] = {}
    for file in filter(None, (path, other)):
        draft = read_draft(file)
        sides = [[id for id in draft.entries if (n := number_of(id)) is not None and n % 2 == odd] for odd in (0, 1)]
        role, ids = max(zip(ROLES, sides, strict=True), key=lambda side: len(side[1]))
        if len(ids) < 0.8 * len(draft.entries):
            raise RulebookError(
                file, None, "its entries are neither all odd nor all even; import it as a book of its own"
            )
        if role in books:
            raise RulebookError(file, None, "both books are odd, or both even; give the explorer's book and the MC's")
        for id in [id for id in draft.entries if id not in ids]:
            draft.set_aside[id] = [*map(words_in, draft.entries.pop(id).text)]
            draft.notes.append(f"Entry {id} belongs to the other book, and is under set-aside.")
        for id, entry in draft.entries.items():
            entry = entry.model_copy(update={"choices": tuple(c for c in entry.choices if number_of(c.to) is not None)})
            draft.entries[id] = _with_its_draw(entry) if role == "explorer" else entry
        books[role] = file, draft
    return books


def _with_its_draw(entry: Entry) -> Entry:
    """Return the entry with its text cut at each sentence that names a result of the draw."""
    before: list[str] = []
    results: dict[Band, list[str]] = {}
    current = [before]
    for paragraph in entry.text:
        for at, sentence in enumerate(_sentences(words_in(paragraph))):
            bands = [band for band, pattern in _BANDS.items() if pattern.search(sentence)]
            opens = 0 < len(bands) < len(_BANDS) and not all(band in results for band in bands)
            current = [results.setdefault(band, []) for band in bands] if opens else current
            for paragraphs in current:
                paragraphs[-1:] = (
                    [*paragraphs[-1:], sentence]
                    if opens or not at or not paragraphs
                    else [f"{paragraphs[-1]} {sentence}"]
                )
    if len(results) < 2:
        text = " ".join(entry.text)
        over = not entry.choices and _THE_END.search(text)
        ending = (
            next(name for name, words in _ENDINGS.items() if re.search(words, text, re.IGNORECASE)) if over else None
        )
        return entry.model_copy(update={"draw": not over and any(map(_DRAW.search, entry.text)), "ending": ending})
    first, sections = _section(before), {band: _section(paragraphs) for band, paragraphs in results.items()}
    return Entry(text=first.text, choices=first.choices, draw=True, results=sections)


def _sentences(paragraph: str) -> Iterator[str]:
    """Split text into sentences, and a list that has lost its bullets where a result's numbers follow a link."""
    cuts = {gap.end() for gap in SENTENCE_BREAK.finditer(paragraph)}
    cuts |= {gap.end() for gap in re.finditer(r"; |[.!?)] (?=[0-9])", paragraph)}
    edges = [0, *sorted(cuts), len(paragraph)]
    return filter(None, (paragraph[start:end].strip() for start, end in pairwise(edges)))


def _section(paragraphs: list[str]) -> Section:
    either_book = {str(number) for number in range(200)}
    entry = entry_of(links_in(paragraph, either_book, lambda label, target: None) for paragraph in paragraphs)
    return Section(text=entry.text, choices=entry.choices)


def pair_report(drafts: Mapping[str, Draft]) -> Iterator[str]:
    links = {id: [way.to for way in entry.ways] for draft in drafts.values() for id, entry in draft.entries.items()}
    reached = reached_from([min(drafts["mc"].entries, key=int)], links) if len(drafts) == len(ROLES) else set(links)
    for role, draft in drafts.items():
        draws = sum(entry.draw for entry in draft.entries.values())
        size = counted(len(draft.entries), "entry", "entries")
        yield f"The MC's book: {size}." if role == "mc" else f"The explorer's book: {size}, {draws} with a draw."
        # A link into a book that is not here cannot be judged.
        dead = [
            (id, to)
            for id in draft.entries
            for to in dict.fromkeys(links[id])
            if to not in links and ROLES[int(to) % 2] in drafts
        ]
        yield from findings(draft, dead, [id for id in draft.entries if id not in reached], step=2)
