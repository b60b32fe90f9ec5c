"""Works out the reading order of a page of one or two columns, from where its words are printed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from companion.importing.extracted_text import Line
from companion.importing.parsing.headings import heading_in


@dataclass
class Run:
    """A run of words side by side, with no wide gap among them."""

    text: str
    left: float
    right: float
    base: float
    """The height of the baseline, which grows up the page."""
    size: float


def rows_of(runs: Sequence[Run]) -> list[list[Run]]:
    """Group runs into rows, from the top down, each from left to right."""
    rows: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: -run.base):
        if rows and rows[-1][0].base - run.base < 0.45 * min(run.size, rows[-1][0].size):
            rows[-1].append(run)
        else:
            rows.append([run])
    return [sorted(row, key=lambda run: run.left) for row in rows]


def gutter_of(runs: Sequence[Run]) -> float | None:
    """Return the x of the gutter between two columns: a line that little crosses, with running text on both sides."""
    if not runs:
        return None
    left, right = min(run.left for run in runs), max(run.right for run in runs)
    letters = sum(len(run.text) for run in runs)
    places = [left + (right - left) * step / 100 for step in range(30, 76)]
    gutter = min(
        places, key=lambda x: (sum(len(r.text) for r in runs if r.left < x < r.right), abs(2 * x - left - right))
    )
    crossing = sum(len(run.text) for run in runs if run.left < gutter < run.right)
    sides = [run for run in runs if run.right <= gutter], [run for run in runs if run.left >= gutter]
    if not all(sides):
        return None
    # A table, or choices with their numbers set to the right, has only scraps on that side.
    prose = [
        sum(len(run.text.split()) >= 4 and run.right - run.left > 0.22 * (right - left) for run in side)
        for side in sides
    ]
    if crossing < 0.25 * letters and _holds_an_entry(sides[1]):
        return gutter
    return gutter if min(prose) >= (1 if crossing < 0.25 * letters else 4) else None


def _holds_an_entry(runs: Sequence[Run]) -> bool:
    rows = [" ".join(run.text for run in row) for row in rows_of(runs)]
    story = (below for above, below in pairwise(rows) if heading_in(Line(above)) and not heading_in(Line(below)))
    return any(re.search("[a-z] ", text) and not re.match(r"(?i)\W*(?:turn|go) to", text) for text in story)


def fits(runs: Sequence[Run], gutter: float) -> bool:
    """Say whether hardly any text crosses `gutter`. It is for a page with too little on it to show its own gutter."""
    return sum(len(run.text) for run in runs if run.left < gutter < run.right) < 0.1 * sum(
        len(run.text) for run in runs
    )


def lines_in_order(runs: Sequence[Run], gutter: float | None) -> list[Line]:
    """Return a page's lines in reading order.

    Whatever spans both columns parts the page into bands, and each band is read left column first.
    """
    if gutter is None:
        return list(_column(runs))
    lines: list[Line] = []
    all_rows = rows_of(runs)
    apart = set_apart(all_rows)
    for spans, rows in groupby(all_rows, key=lambda row: row in apart or any(r.left < gutter < r.right for r in row)):
        band = [run for row in rows for run in row]
        for column in (
            [band] if spans else ([r for r in band if r.left < gutter], [r for r in band if r.left >= gutter])
        ):
            lines += _column(column)
    return lines


def set_apart(rows: Sequence[list[Run]]) -> list[list[Run]]:
    """Return the first and last rows, if they are far from the rest. A title or a footer belongs to neither column."""
    ends = (rows[:2], rows[:-3:-1]) if len(rows) > 1 else ()
    far = (row for row, inner in ends if abs(row[0].base - inner[0].base) > 3 * inner[0].size)
    return [row for row in far if not any(heading_in(Line(run.text)) for run in row)]


def _column(runs: Sequence[Run]) -> Iterator[Line]:
    rows = rows_of(runs)
    steps = [above[0].base - below[0].base for above, below in pairwise(rows)]
    usual = sorted(steps)[len(steps) // 4] if steps else 0.0
    margin = median(row[0].left for row in rows) if rows else 0.0
    for row, step in zip(rows, [None, *steps], strict=False):
        text = row[0].text
        for before, run in pairwise(row):
            text += (" " if run.left - before.right > 0.12 * min(run.size, before.size) else "") + run.text
        yield Line(text, fresh=step is None or step > 1.3 * usual, indented=row[0].left > margin + 0.6 * row[0].size)
