"""Reads plain text, whether it was typed or taken from a printed book."""

import re
from itertools import pairwise

from companion.importing.extracted_text import ExtractedText, Line, cleaned, ends_sentence, squeezed
from companion.importing.layout.margins import Page, find_margins, variants_of
from companion.importing.parsing.headings import heading_in

_PAGE_NUMBER = re.compile(r"\W*page [0-9]+(?: of [0-9]+)?\W*", re.IGNORECASE)
_GUTENBERG_START = re.compile(r"(?mi)^\*{3} ?start of th(?:e|is) project gutenberg[^*]{0,300}\*{3}")
_PICTURE = re.compile(r"\[Illustration\b[^\[\]]{0,600}\]")
_ITALICS = re.compile(r"(?<!\w)_(?=[^\s_])([^_]{1,1000})(?<=\S)_(?!\w)")


def read_plain(text: str) -> ExtractedText:
    text = re.sub(r"(?m)^```\w*$", "", text)
    title, text = _without_preamble(text)
    text = _ITALICS.sub(r"\1", _PICTURE.sub("", text))
    pages = [lines_of(page) for page in text.split("\f")]
    pages = _unmarked_pages(pages[0]) if len(pages) == 1 else pages
    if len(pages) == 1:
        return ExtractedText(pages, title)
    margins = find_margins([_page(lines) for lines in pages])
    bare = [[line for at, line in enumerate(page) if (n, at) not in margins.positions] for n, page in enumerate(pages)]
    return ExtractedText(variants_of(bare, margins), title or margins.head)


def _without_preamble(text: str) -> tuple[str, str]:
    """Return the title that Project Gutenberg's notice gives, and the book after that notice."""
    if not (start := _GUTENBERG_START.search(text[:10_000])):
        return "", text
    title = re.search(r"(?m)^Title: (.*)", text[: start.start()])
    return squeezed(cleaned(title[1])) if title else "", text[start.end() :]


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    fresh, margin = True, 0
    for raw in cleaned(text).expandtabs(4).splitlines():
        if words := squeezed(raw):
            indent = len(raw) - len(raw.lstrip())
            lines.append(Line(words, fresh, indented=indent >= margin + 2))
            margin = indent
        fresh = not words
    return lines


def _page(lines: list[Line]) -> Page:
    # A page number right beside the running head is as good as parted from the body.
    gaps = [below.fresh or above.text.isdecimal() or below.text.isdecimal() for above, below in pairwise(lines)]
    return Page([line.text for line in lines], [[at] for at in range(len(lines))], gaps)


def _unmarked_pages(lines: list[Line]) -> list[list[Line]]:
    """Split pasted text that has lost its form feeds. A page then begins at the book's title, or ends at "Page 12"."""
    title = lines[0].text.casefold() if lines and not heading_in(lines[0]) and not ends_sentence(lines[0].text) else ""
    is_title = [re.sub(r"^[0-9]+ | [0-9]+$", "", line.text.casefold()) == title for line in lines]
    if sum(is_title) > 1:
        breaks = [at for at, found in enumerate(is_title) if found and at]
    else:
        breaks = [at + 1 for at, line in enumerate(lines) if _PAGE_NUMBER.fullmatch(line.text[:40])]
        # With nothing else numbered, "Page 12" is how the book heads its entries.
        if sum(heading_in(line) is not None for line in lines) < 1.5 * len(breaks):
            breaks = []
    return [lines[start:end] for start, end in zip([0, *breaks], [*breaks, len(lines)], strict=True)]
