"""Page numbers and running heads: what recurs at the edges of pages, and nowhere else."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.importing.headings import heading_in
from companion.importing.links import plain_targets
from companion.importing.manuscript import Line, ends_sentence

Spot = tuple[int, int]
"""A page, and a line on it."""

TOP, BOTTOM = "top", "bottom"
_PAGE_NUMBER = re.compile(
    r"\W{0,4}(?:(?:page|pg?)\.? ?)?([0-9]{1,4})(?: ?(?:of|/) ?[0-9]{1,4})?[^\w.]{0,4}", re.IGNORECASE
)
_ROMAN = re.compile(r"\W{0,3}(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})\W{0,3}")
_RANGE = re.compile(r"[0-9]{1,4} ?[-–—] ?[0-9]{1,4}")  # noqa: RUF001
_THE_END = re.compile(r"\b(?:the end|ends here|game over|is over|you (?:win|lose|die|are dead))\b", re.IGNORECASE)


@dataclass(frozen=True)
class Page:
    texts: Sequence[str]
    edges: dict[str, Sequence[Sequence[int]]]
    """For the top and the bottom, the outermost rows of lines, outermost first."""


@dataclass
class Furniture:
    spots: set[Spot] = field(default_factory=set)
    numbers: dict[int, int] = field(default_factory=dict)
    """What is printed on each page that has a number."""
    head: str = ""


def furniture_of(pages: Sequence[Page]) -> Furniture:
    furniture = Furniture()
    _find_heads(pages, furniture)
    outermost = {side: _outermost(pages, side, furniture.spots) for side in (BOTTOM, TOP)}
    if not furniture.numbers:
        _find_numbers(pages, outermost, furniture)
    for spots in outermost.values():
        texts = {spot: pages[spot[0]].texts[spot[1]] for spot in spots}
        furniture.spots |= {spot for spot, text in texts.items() if _ROMAN.fullmatch(text)}
        ranges = {spot for spot, text in texts.items() if _RANGE.fullmatch(text)}
        if len(ranges) >= max(2, len(pages) // 4):
            # A page that holds only one entry has a single number in the range's place.
            furniture.spots |= ranges | {spot for spot, text in texts.items() if text.isdecimal()}
    return furniture


def _pattern(text: str) -> str:
    return re.sub(r"[0-9]+", "#", text.casefold())


def _find_heads(pages: Sequence[Page], furniture: Furniture) -> None:
    everywhere = Counter(_pattern(text) for page in pages for text in page.texts if len(text) <= 120)
    at_edges: dict[str, set[Spot]] = defaultdict(set)
    for number, page in enumerate(pages):
        for at in (at for rows in page.edges.values() for row in rows for at in row):
            text = page.texts[at]
            heading = heading_in(Line(text))
            if sum(map(str.isalpha, text)) > 2 and not (heading and (heading.marked or not heading.rest)):
                if not _THE_END.search(text) and next(plain_targets(text), None) is None:
                    at_edges[_pattern(text)].add((number, at))
    for pattern, spots in sorted(at_edges.items(), key=lambda item: -len(item[1])):
        texts = {page: pages[page].texts[at] for page, at in sorted(spots)}
        text = next(iter(texts.values()))
        share = len(texts) / len(pages)
        prose = ends_sentence(text) or text[0].islower()
        often = share >= 0.6 if prose else share >= 0.3 or len(texts) >= 3
        if len(texts) >= 2 and often and len(spots) >= 0.7 * everywhere[pattern] > 0:
            furniture.spots |= spots
            folios = {page: re.search(r"^[0-9]{1,4}\b|\b[0-9]{1,4}$", text) for page, text in texts.items()}
            furniture.numbers |= _in_step({page: [int(folio[0])] for page, folio in folios.items() if folio})
            if not prose and not furniture.head and share >= 0.3:
                furniture.head = re.sub(r"^[0-9]+\W+|\W+(?:page )?[0-9]+$", "", text, flags=re.IGNORECASE)


def _outermost(pages: Sequence[Page], side: str, taken: set[Spot]) -> list[Spot]:
    spots = []
    for number, page in enumerate(pages):
        rows = ([(number, at) for at in row if (number, at) not in taken] for row in page.edges[side])
        spots += next(filter(None, rows), [])
    return spots


def _find_numbers(pages: Sequence[Page], outermost: dict[str, list[Spot]], furniture: Furniture) -> None:
    """They keep step with the pages, on one side. An entry's number that chances to be at an edge does not."""
    sides = []
    for side, spots in outermost.items():
        found = {spot: int(m[1]) for spot in spots if (m := _PAGE_NUMBER.fullmatch(pages[spot[0]].texts[spot[1]]))}
        by_page = defaultdict(list)
        for (page, _), number in found.items():
            by_page[page].append(number)
        numbers = _in_step(by_page)
        if len(pages) <= 2 and side == BOTTOM:
            numbers = numbers or {page: page + 1 for page, seen in by_page.items() if page + 1 in seen}
        sides.append((numbers, found))
    numbers, found = max(sides, key=lambda side: len(side[0]))
    if 2 * len(numbers) >= sum(bool(page.texts) for page in pages):
        furniture.numbers = numbers
        furniture.spots |= {spot for spot, number in found.items() if numbers.get(spot[0]) == number}


def _in_step(seen: dict[int, list[int]]) -> dict[int, int]:
    return {
        page: number
        for page, numbers in seen.items()
        for number in numbers
        if any(number + step in seen.get(page + step, ()) for step in (-2, -1, 1, 2))
    }


def readings_of(pages: Sequence[list[Line]], furniture: Furniture) -> list[list[Line]]:
    """`pages` have lost their furniture. Some books say "turn to page 17" and number nothing else."""
    running = [line for page in pages for line in page]
    if not furniture.numbers:
        return [running]
    numbered = (
        [Line(str(furniture.numbers[at]), fresh=True, level=1)] if at in furniture.numbers and page else []
        for at, page in enumerate(pages)
    )
    return [running, [line for heading, page in zip(numbered, pages, strict=True) for line in (*heading, *page)]]
