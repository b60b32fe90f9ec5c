"""Reads the text layer of a PDF. pdfminer finds the letters, and `layout.columns` works out their order."""

import io
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import Any

from pdfminer.layout import LTChar, LTContainer
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text

from companion.importing import limits
from companion.importing.extracted_text import ExtractedText, Line, cleaned, ends_sentence, squeezed
from companion.importing.formats.pdf_limits import LimitedAggregator, LimitedParser
from companion.importing.layout.columns import Run, fits, gutter_of, lines_in_order, rows_of, set_apart
from companion.importing.layout.margins import Page, Position, find_margins, variants_of
from companion.importing.limits import Allowance, Unreadable
from companion.importing.parsing.headings import heading_in
from companion.importing.parsing.links import plain_targets

_ENCRYPTED = "it is encrypted; import a copy that has no password or copy protection"
_LETTERS_ON_A_SCAN = 12
"""A scan often has a page number or a stamp in real text."""


def read_pdf(raw: bytes) -> ExtractedText:
    # pdfminer warns of every oddity, even in a file that it reads quite well.
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    try:
        title, pages = _pages(raw)
    except Unreadable:
        raise
    except PDFEncryptionError:
        raise Unreadable(_ENCRYPTED) from None
    except Exception:  # pdfminer meets a damaged file with errors of every kind.
        raise Unreadable("it is a damaged PDF; save it again from a PDF viewer") from None
    margins = find_margins([_page(runs) for runs in pages])
    bare = _without_margins(pages, margins.positions)
    if all(sum(len(run.text) for run in runs) <= _LETTERS_ON_A_SCAN for runs in bare):
        raise Unreadable("it is a scan, with no text layer; run it through OCR first, with a program such as OCRmyPDF")
    gutters = [gutter_of(runs) for runs in bare]
    found = [gutter for gutter in gutters if gutter]
    if len(found) >= len(pages) / 3:
        usual = median(found)
        gutters = [gutter or (usual if fits(runs, usual) else None) for gutter, runs in zip(gutters, bare, strict=True)]
    ordered = [lines_in_order(runs, gutter) for runs, gutter in zip(bare, gutters, strict=True)]
    blank = sum(not runs for runs in bare)
    notes = []
    if blank > len(pages) / 4:
        notes.append(f"{blank} of its {len(pages)} pages have no text, and may be pictures or scans.")
    return ExtractedText(variants_of(ordered, margins), title or margins.head, notes)


def _page(runs: Sequence[Run]) -> Page:
    places, rows = {id(run): at for at, run in enumerate(runs)}, rows_of(runs)
    gaps = [above[0].base - below[0].base > 1.7 * below[0].size for above, below in pairwise(rows)]
    return Page([run.text for run in runs], [[places[id(run)] for run in row] for row in rows], gaps)


def _without_margins(pages: Sequence[list[Run]], positions: set[Position]) -> list[list[Run]]:
    """Return the pages without their margins.

    A height that holds only headers or footers on most pages is in the margin, so a head that is there just once goes
    too.
    """
    heights = [{round(run.base) for at, run in enumerate(runs) if (n, at) in positions} for n, runs in enumerate(pages)]
    kept = [[run for at, run in enumerate(runs) if (n, at) not in positions] for n, runs in enumerate(pages)]
    in_margin = Counter(height for page in heights for height in page)
    for runs in kept:
        in_margin.update(
            round(row[0].base)
            for row in set_apart(rows_of(runs))
            if not any(ends_sentence(r.text) or any(plain_targets(r.text)) for r in row)
        )
    used = Counter(height for runs in kept for height in {round(run.base) for run in runs})
    outside = {height for height, count in in_margin.items() if count >= max(2, used[height])}
    return [[run for run in runs if round(run.base) not in outside or heading_in(Line(run.text))] for runs in kept]


def _pages(raw: bytes) -> tuple[str, list[list[Run]]]:
    document = PDFDocument(LimitedParser(io.BytesIO(raw)))
    if not document.is_extractable:
        raise Unreadable(_ENCRYPTED)
    leaves = Allowance(limits.MOST_PAGES, f"it has over {limits.MOST_PAGES:,} pages; split it")
    sheets = []
    for sheet in PDFPage.create_pages(document):
        leaves.spend(1)
        sheets.append(sheet)
    if not sheets:
        raise Unreadable("it is a PDF with no pages; save it again from a PDF viewer")
    resources = PDFResourceManager()
    device = LimitedAggregator(resources)
    interpreter, pages = PDFPageInterpreter(resources, device), []
    for sheet in sheets:
        device.turn_page()
        interpreter.process_page(sheet)
        pages.append(_runs(device.get_result()))
    title = resolve1(document.info[0].get("Title")) if document.info else None
    title = squeezed(cleaned(decode_text(title))) if isinstance(title, bytes) else ""
    return "" if "." in title or title.casefold() in ("untitled", "(anonymous)") else title, pages


def _letters(box: LTContainer[Any]) -> Iterator[LTChar]:
    for item in box:
        if isinstance(item, LTChar):
            # A watermark slants, and a tab in the margin is on its side.
            if item.matrix[0] > 0 and abs(item.matrix[1]) < 0.1 * item.matrix[0]:
                yield item
        elif isinstance(item, LTContainer):
            yield from _letters(item)


def _runs(page: LTContainer[Any]) -> list[Run]:
    runs: list[Run] = []
    spaced = False
    for letter in _letters(page):
        text, base, size = letter.get_text(), letter.matrix[5], max(letter.size, 1.0)
        if text.isspace():
            spaced = True
            continue
        last = runs[-1] if runs else None
        gap = letter.x0 - last.right if last else 0.0
        if last and abs(base - last.base) < 0.45 * size and -0.4 * size < gap < 0.9 * size:
            last.text += " " * (spaced or gap > 0.15 * size) + text
            last.right = letter.x1
        else:
            runs.append(Run(text, letter.x0, letter.x1, base, size))
        spaced = False
    # Bold is sometimes the same words printed twice, a hair apart.
    distinct: dict[tuple[str, int, int], Run] = {}
    for run in runs:
        run.text = squeezed(cleaned(run.text))
        x, y = round(run.left), round(run.base)
        if run.text and not any((run.text, x + dx, y + dy) in distinct for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            distinct[run.text, x, y] = run
    return list(distinct.values())
