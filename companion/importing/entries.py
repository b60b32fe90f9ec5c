"""Cuts extracted text into an introduction and entries."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.importing.draft import AFTERWARDS, Draft, entry_of
from companion.importing.extracted_text import LINK, OPEN, ExtractedText, Line, ends_sentence, unlinked
from companion.importing.layout.paragraphs import Unwrapper
from companion.importing.limits import MOST_LINES, Unreadable
from companion.importing.parsing.front_matter import title_and_introduction
from companion.importing.parsing.headings import check_numbering, find_headings, heading_in
from companion.importing.parsing.links import links_in
from companion.rulebook.gamebook.book_file import MOST_ENTRIES
from companion.rulebook.gamebook.prose import as_text

_BACK_MATTER = re.compile(
    r"\W{0,5}(?:(?:appendix(?: \w{1,4})?|about the (?:authors?|illustrator)|(?:adventure|"
    r"character) sheet|credits|index|afterword|"
    r"acknowledge?ments|colophon|errata|also (?:available|in this series)|"
    r"transcriber['\u2019]?s['\u2019]? notes?|footnotes|"
    r"(?:table of )?contents)\W*$|end of (?:the|"
    r"this) project gutenberg)",
    re.IGNORECASE,
)
_NAVIGATION = re.compile(
    r"\W*(?:(?:back to |return to )?(?:the )?(?:top|contents|table of contents|index)|¶|#|↑)\W*", re.IGNORECASE
)


@dataclass(frozen=True)
class _Start:
    """The line at which an entry starts, and the entry's id."""

    at: int
    id: str
    rest: str = ""
    """The rest of the heading's line, which is read as part of the entry."""


def draft_of(extracted: ExtractedText) -> Draft:
    """Cut the text in the way that makes most links lead somewhere. A plainer way wins unless it is far worse."""
    best: tuple[float, Draft] | None = None
    for lines in extracted.variants:
        if len(lines) > MOST_LINES:
            raise Unreadable(f"it has over {MOST_LINES:,} lines; split it")
        for find in (_numbered_starts, _anchored_starts):
            if (best and best[0] > 0.8) or not (starts := find(lines)):
                continue
            draft = _cut(lines, starts)
            if not any(entry.choices for entry in draft.entries.values()):
                # A novel has numbered pages and chapters too, and a letter may have a numbered list.
                titled = any(start.rest or "chapter" in lines[start.at].text.casefold() for start in starts)
                if titled or len(starts) < 2 or lines is not extracted.variants[0]:
                    continue
            # Page numbers are the entries only in a book that has hardly any others, or none of the same numbers.
            eligible = (
                lines is extracted.variants[0]
                or not best
                or 3 * len(best[1].entries) < len(starts)
                or not draft.doubled
            )
            if best is None or (eligible and _link_score(draft) > best[0] + 0.15):
                best = _link_score(draft), draft
    if best is None:
        raise Unreadable(
            "I found no entries in it; a gamebook has numbered entries, such as '17', and links, such as 'turn to 17'"
        )
    draft = best[1]
    return replace(draft, title=extracted.title or draft.title, notes=extracted.notes)


def _link_score(draft: Draft) -> float:
    """Return the share of links that work, weighted by the share of entries that are linked to."""
    links = [(id, choice.to) for id, entry in draft.entries.items() for choice in entry.choices]
    working = [to for id, to in links if to in draft.entries and to != id]
    return len(working) / (len(links) or 1) * math.cbrt(min(1, (len(set(working)) + 1) / len(draft.entries)))


def _numbered_starts(lines: Sequence[Line]) -> list[_Start]:
    headings = find_headings(lines)
    check_numbering(lines, headings)
    return [_Start(heading.at, str(heading.number), heading.rest) for heading in headings]


def _anchors(lines: Sequence[Line]) -> dict[str, int]:
    """Return the line of each anchor. Markdown gives every heading an anchor, made from its words."""
    implied = {f"#{_slug(line.words)}": at for at, line in reversed(list(enumerate(lines))) if line.level}
    return implied | {anchor: at for at, line in reversed(list(enumerate(lines))) for anchor in line.anchors}


def _line_of(target: str, anchors: dict[str, int]) -> int | None:
    return anchors.get(target, anchors.get(f"#{_slug(target.partition('#')[2])}") if target[-1:] != "#" else None)


def _anchored_starts(lines: Sequence[Line]) -> list[_Start]:
    """Return where a hyperlinked book's entries start: at links' targets, and what is headed or anchored like them."""
    anchors = _anchors(lines)
    links = (link for line in lines for link in LINK.finditer(line.text) if not _NAVIGATION.fullmatch(link[1][:40]))
    reached = {at: link[2] for link in links if (at := _line_of(link[2], anchors)) is not None}
    if not reached:
        return []
    levels = {lines[at].level for at in reached} - {0}
    kinds = {re.sub("[0-9]+", "0", target) for target in reached.values()}
    names = {at: name for name, at in anchors.items() if re.sub("[0-9]+", "0", name) in kinds} | reached
    places = sorted({*names, *(at for at, line in enumerate(lines) if line.level in levels)})
    # Whatever first offers a choice is an entry, though nothing leads back to it.
    first = next(
        (at for at, line in enumerate(lines[: places[0]]) if OPEN in line.text and ends_sentence(line.words)), None
    )
    if first is not None and not levels:
        places.insert(0, max((at for at in anchors.values() if 0 < at <= first), default=first))
    numbers = [re.search(r"(?<![0-9])[0-9]{1,4}(?=(?:\.x?html?#)?$)", names.get(at, "")) for at in places]
    starts = []
    for at, number in zip(places, numbers, strict=True):
        line = lines[at]
        name = line.words if line.level else names.get(at, "#start").rstrip("#").rpartition("#")[2]
        numbered = number and all(numbers)
        heading = heading_in(line)
        rest = heading.rest if heading else "" if line.level and not numbered else line.text
        starts.append(_Start(at, str(int(number[0])) if number and numbered else name[:80], rest))
    while len(starts) > 2 and re.fullmatch(
        r"(?i)intro(?:duction)?|how to play|rules|(?:table of )?contents", starts[0].id
    ):
        del starts[0]
    return starts


def _cut(lines: Sequence[Line], starts: Sequence[_Start]) -> Draft:
    if len(starts) > MOST_ENTRIES:
        raise Unreadable(f"it has over {MOST_ENTRIES:,} entries; split it")
    unwrapper, anchors, end = Unwrapper(lines), _anchors(lines), _end_of_last(lines, starts)
    ends = [*(start.at for start in starts[1:]), end]
    owners = {at: start.id for start, stop in zip(starts, ends, strict=True) for at in range(start.at, stop)}
    ids = {start.id for start in starts}
    numbered = all(id.isascii() and id.isdecimal() for id in ids)

    def resolve(label: str, target: str) -> str | None:
        at, said = _line_of(target, anchors), re.search(r"(?<![0-9])[0-9]{1,4}(?=\W{0,3}$)", label[-9:])
        # The number that is printed outranks an anchor that is only a page's.
        if said and numbered and (at is None or (len(label) < 5 and str(int(said[0])) in ids)):
            return str(int(said[0]))
        if at is not None:
            return None if _NAVIGATION.fullmatch(label[:40]) else owners.get(at)
        named = re.search(r"[0-9]{1,4}(?=(?:\.x?html?#)?$)", target[-12:])
        if named and numbered:
            return str(int(named[0]))
        return None if _NAVIGATION.fullmatch(label[:40]) else target.partition("#")[2] or None

    title, front = title_and_introduction(lines[: starts[0].at])
    draft = Draft(
        title, {}, introduction=[as_text(unlinked(text)) for text in unwrapper.paragraphs(front)], numbered=numbered
    )
    for start, stop in zip(starts, ends, strict=True):
        first = [replace(lines[start.at], text=start.rest)] if start.rest else []
        # Leave out any heading of the book's next part.
        while stop > start.at + 1 and 0 < lines[stop - 1].level < lines[start.at].level:
            stop -= 1
        body = (
            line
            for line in lines[start.at + 1 : stop]
            if not (OPEN in line.text and _NAVIGATION.fullmatch(line.words[:40]))
        )
        paragraphs = unwrapper.paragraphs([*first, *body])
        if start.id in draft.entries:
            draft.doubled.append(start.id)
            draft.set_aside.setdefault(f"{start.id} again", []).extend(map(unlinked, paragraphs))
        else:
            draft.entries[start.id] = entry_of(links_in(paragraph, ids, resolve) for paragraph in paragraphs)
    if after := unwrapper.paragraphs(lines[end:]):
        draft.set_aside[AFTERWARDS] = [*map(unlinked, after)]
    if numbered:
        draft.entries = dict(sorted(draft.entries.items(), key=lambda item: int(item[0])))
    return draft


def _end_of_last(lines: Sequence[Line], starts: Sequence[_Start]) -> int:
    """Return the line after the last entry.

    The entry ends with the element that holds it, at a heading as high as its own, or where the back matter starts.
    """
    last = starts[-1].at
    shared = lines[starts[-2].at].boxes if len(starts) > 1 else lines[last].boxes
    own = {box for box in lines[last].boxes if box not in shared and box in lines[min(last + 1, len(lines) - 1)].boxes}
    for at in range(last + 2, len(lines)):
        line = lines[at]
        outranks = 0 < line.level <= lines[last].level and not re.search(r"(?i)\bend\b", line.words)
        if (own and own.isdisjoint(line.boxes)) or outranks or _BACK_MATTER.match(line.words[:60]):
            return at
    page_number = len(lines) > last + 2 and re.fullmatch(r"(?i)\W*(?:page )?[0-9]{1,4}[^\w.]*", lines[-1].text[:40])
    return len(lines) - bool(page_number and ends_sentence(lines[-2].words))


def _slug(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", words.casefold())))
