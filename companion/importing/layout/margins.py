"""Finds page numbers and running heads, which recur at the edges of pages and nowhere else."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.importing.extracted_text import Line, ends_sentence
from companion.importing.parsing.headings import heading_in
from companion.importing.parsing.links import plain_targets

Position = tuple[int, int]
"""The index of a page, and of a text on it."""

TOP, BOTTOM = "top", "bottom"
_EDGE = 3
_PAGE_NUMBER = re.compile(
    r"\W{0,4}(?:(?:page|pg?)\.? ?)?([0-9]{1,4})(?: ?(?:of|/) ?[0-9]{1,4})?[^\w.]{0,4}", re.IGNORECASE
)
_ROMAN = re.compile(r"\W{0,3}(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})\W{0,3}")
_RANGE = re.compile(r"[0-9]{1,4} ?[-\u2013—] ?[0-9]{1,4}")
_THE_END = re.compile(r"\b(?:the end|ends here|game over|is over|you (?:win|lose|die|are dead))\b", re.IGNORECASE)


@dataclass(frozen=True)
class Page:
    texts: Sequence[str]
    rows: Sequence[Sequence[int]]
    """The indices of the texts that share each line, from the top down."""
    gaps: Sequence[bool]
    """Whether there is space between each row and the next."""

    def edge(self, side: str) -> Sequence[Sequence[int]]:
        """Return the outermost row, with the next one or two if a gap parts them from the body."""
        rows, gaps = (self.rows, self.gaps) if side == TOP else (self.rows[::-1], self.gaps[::-1])
        return rows[: max((at for at, gap in enumerate(gaps[:_EDGE], 1) if gap), default=1)]


@dataclass
class Margins:
    """What was found in the margins of a book's pages: where it is, the page numbers, and the running head."""

    positions: set[Position] = field(default_factory=set)
    numbers: dict[int, int] = field(default_factory=dict)
    """The number that is printed on each page that has one, by the page's index."""
    head: str = ""


def find_margins(pages: Sequence[Page]) -> Margins:
    margins = Margins()
    _find_heads(pages, margins)
    outermost = {side: _outermost(pages, side, margins.positions) for side in (BOTTOM, TOP)}
    if not margins.numbers:
        _find_numbers(pages, outermost, margins)
    for positions in outermost.values():
        texts = {position: pages[position[0]].texts[position[1]] for position in positions}
        margins.positions |= {position for position, text in texts.items() if _ROMAN.fullmatch(text)}
        ranges = {position for position, text in texts.items() if _RANGE.fullmatch(text)}
        if len(ranges) >= max(2, len(pages) // 4):
            # A page that holds only one entry has a single number in the range's place.
            margins.positions |= ranges | {position for position, text in texts.items() if text.isdecimal()}
    return margins


def _pattern(text: str) -> str:
    """Return `text` with any page number or range of entries masked, so that it is the same from page to page."""
    return re.sub(
        r"^[0-9\u2013-]{1,9}|[0-9\u2013-]{1,9}(?: ?(?:of|/) ?[0-9]{1,4})?\W{0,2}(?<!\.)$", "#", text[:130].casefold()
    )


def _could_be_a_head(text: str) -> bool:
    heading = heading_in(Line(text))
    is_entry = heading is not None and (heading.marked or not heading.rest)
    is_story = _THE_END.search(text) or next(plain_targets(text), None) is not None
    return len(text) <= 120 and sum(map(str.isalpha, text)) > 2 and not is_entry and not is_story


def _find_heads(pages: Sequence[Page], margins: Margins) -> None:
    everywhere = Counter(_pattern(text) for page in pages for text in page.texts)
    at_edges: dict[str, set[Position]] = defaultdict(set)
    for number, page in enumerate(pages):
        for at in (at for side in (TOP, BOTTOM) for row in page.edge(side) for at in row):
            if _could_be_a_head(page.texts[at]):
                at_edges[_pattern(page.texts[at])].add((number, at))
    for pattern, positions in sorted(at_edges.items(), key=lambda item: -len(item[1])):
        texts = {page: pages[page].texts[at] for page, at in sorted(positions)}
        text, share = next(iter(texts.values())), len(texts) / len(pages)
        prose = ends_sentence(text) or (text[0].islower() and " " in text)
        often = share >= 0.6 and len(texts) >= 3 if prose else len(texts) >= (2 if share >= 0.3 else 3)
        if often and len(positions) >= 0.7 * everywhere[pattern]:
            margins.positions |= positions
            page_numbers = {
                page: re.findall(r"(?i)^[0-9]{1,4}\b|\b[0-9]{1,4}(?=$| ?(?:of|/))", t) for page, t in texts.items()
            }
            margins.numbers |= _consecutive_numbers({page: [*map(int, seen)] for page, seen in page_numbers.items()})
            if (
                not prose
                and not margins.head
                and share >= 0.5
                and all(any(at in row for row in pages[page].edge(TOP)) for page, at in positions)
            ):
                margins.head = re.sub(r"(?i)^[0-9]+\W+|\W*(?:page )?[0-9]+(?: of [0-9]+)?$", "", text)
                margins.head = re.sub(r"(?i)[ ,|\u2013—-]*(?:©|\(c\) |copyright\b).*", "", margins.head)


def _outermost(pages: Sequence[Page], side: str, taken: set[Position]) -> list[Position]:
    positions = []
    for number, page in enumerate(pages):
        rows = ([(number, at) for at in row if (number, at) not in taken] for row in page.edge(side))
        positions += next(filter(None, rows), [])
    return positions


def _find_numbers(pages: Sequence[Page], outermost: dict[str, list[Position]], margins: Margins) -> None:
    """Add the page numbers to `margins`.

    They count up with the pages, on one side. An entry's number that chances to be at an edge does not.
    """
    sides = []
    for side, positions in outermost.items():
        found = {
            (page, at): int(m[1]) for page, at in positions if (m := _PAGE_NUMBER.fullmatch(pages[page].texts[at]))
        }
        by_page = defaultdict(list)
        for (page, _), number in found.items():
            by_page[page].append(number)
        numbers = _consecutive_numbers(by_page)
        if len(pages) <= 2 and side == BOTTOM:
            numbers = numbers or {page: page + 1 for page, seen in by_page.items() if page + 1 in seen}
        sides.append((numbers, found))
    numbers, found = max(sides, key=lambda side: len(side[0]))
    if 2 * len(numbers) >= sum(bool(page.texts) for page in pages):
        margins.numbers = numbers
        margins.positions |= {position for position, number in found.items() if numbers.get(position[0]) == number}


def _consecutive_numbers(seen: dict[int, list[int]]) -> dict[int, int]:
    """Return the number on each page that counts up in step with one on a nearby page."""
    return {
        page: number
        for page, numbers in seen.items()
        for number in numbers
        if any(number + step in seen.get(page + step, ()) for step in (-2, -1, 1, 2))
    }


def variants_of(pages: Sequence[list[Line]], margins: Margins) -> list[list[Line]]:
    """Return the book's lines as running text and, if the pages have numbers, again with each page as an entry.

    Some books say "turn to page 17" and number nothing else. `pages` must already be without their margins.
    """
    running = [line for page in pages for line in page]
    if not margins.numbers:
        return [running]
    numbered = (
        [Line(str(margins.numbers[at]), fresh=True)] if at in margins.numbers and page else []
        for at, page in enumerate(pages)
    )
    return [running, [line for heading, page in zip(numbered, pages, strict=True) for line in (*heading, *page)]]
