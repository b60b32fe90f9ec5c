"""Reports how an import went."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from companion.importing.draft import AFTERWARDS, Draft
from companion.rulebook.gamebook.book_file import BookFile

_MOST_NAMED = 30


def named(items: Sequence[str]) -> str:
    more = len(items) - _MOST_NAMED
    return ", ".join(items[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def findings(draft: Draft, dead: Sequence[tuple[str, str]], unreachable: Sequence[str], step: int = 1) -> Iterator[str]:
    """Yield a sentence for each fault in a draft. `step` is 2 for a book of only odd or only even numbers."""
    numbers = sorted(map(int, draft.entries)) if draft.numbered else []
    gaps = [(low + step, high - step) for low, high in pairwise(numbers) if high - low >= 2 * step]
    gaps = [(1, numbers[0] - 1), *gaps] if step == 1 and numbers and numbers[0] > 1 else gaps
    if gaps:
        yield f"Missing: {named([str(low) if low == high else f'{low} to {high}' for low, high in gaps])}."
    if draft.doubled:
        yield f"Doubled: {named(list(dict.fromkeys(draft.doubled)))}. One is kept, and the other is under set-aside."
    if dead:
        yield f"Links that lead nowhere: {named([f'{to} (from {id})' for id, to in dead])}."
    if unreachable:
        yield f"Cannot be reached from the start: {named(unreachable)}."
    if empty := [id for id, entry in draft.entries.items() if not entry.text and not entry.ways]:
        yield f"Empty: {named(empty)}."
    if AFTERWARDS in draft.set_aside:
        yield "What follows the last entry is under set-aside, and will not be read."
    yield from draft.notes


def report(draft: Draft, book: BookFile) -> list[str]:
    endings = sum(not links for links in book.links.values())
    counts = (
        counted(len(book.entries), "entry", "entries"),
        counted(sum(map(len, book.links.values())), "link", "links"),
        counted(endings, "ending", "endings"),
    )
    found = list(findings(draft, book.dead_links(), book.unreachable()))
    if book.endless:
        found.append(f"No ending can be reached from: {named([id for id in book.entries if id in book.endless])}.")
    return [f"{draft.title}: {', '.join(counts)}.", *(found or ["Every link works, and every entry can be reached."])]
