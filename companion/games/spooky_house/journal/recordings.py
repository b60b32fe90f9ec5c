"""Finding what a move did to the journal's sentences, so that their recordings can be kept in step with them."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest

from companion.games.spooky_house.archive import Archive
from companion.games.spooky_house.records import Page
from companion.rulebook.length_limits import sentences_of

Records = Mapping[str, str]


def _pages(before: Records, after: Records) -> Iterator[tuple[str, list[str], list[str]]]:
    """For each changed page that has recordings, yield their name, and its sentences before and after."""
    for key in {key for key, _ in before.items() ^ after.items() if key.startswith("page/")}:
        pages = [Archive(records).read(key, Page) for records in (before, after)]
        old, new = ([sentence.text for sentence in page.sentences] if page else [] for page in pages)
        if name := next((page.recordings for page in pages if page and page.recordings), None):
            yield name, old, new


def last_written(name: str, before: Records, after: Records) -> str:
    """Return the last sentence of the changed page whose recordings have this name."""
    return next((new[-1] for its_name, _, new in _pages(before, after) if its_name == name and new), "")


def revisions(before: Records, after: Records) -> Iterator[tuple[str, str, str | None]]:
    """Yield the recordings' name, a sentence as it was, and as it is now, which is None if any of it was deleted."""
    for name, old, new in _pages(before, after):
        for what, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if what == "equal":
                continue
            reworded = new[new_start:new_end] if end - start == new_end - new_start else []
            for was, now in zip_longest(old[start:end], reworded):
                whole = now and not was.startswith(now) and len(sentences_of(now)) >= len(sentences_of(was))
                yield name, was, now if whole else None
