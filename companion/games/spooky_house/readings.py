"""Reading the journal aloud."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from companion.core.moves import Move
from companion.games.spooky_house.archive import page_key
from companion.games.spooky_house.house import Family, Page
from companion.games.spooky_house.sitting import Sitting
from companion.rulebook.length_limits import sentences_of


def written(sitting: Sitting, families: list[Family]) -> Iterator[tuple[Family, Page]]:
    """The latest first."""
    for family in reversed(families):
        pages = sitting.archive.pages(sitting.state.house, family).values()
        yield from ((family, page) for page in reversed(pages) if page.sentences)


def _read(sitting: Sitting, text: str) -> None:
    for sentence in sentences_of(text):
        sitting.say("read.words", words=sentence)


def entries(sitting: Sitting, move: Move) -> None:
    """From this family's journal, or else from the latest that there is."""
    families = sorted(sitting.families, key=lambda family: family.number == sitting.state.family)
    for family, _ in islice(written(sitting, families), 1):
        pages = [one for one in sitting.archive.pages(sitting.state.house, family).items() if one[1].sentences]
        chosen = {"all": pages, "first": pages[:1], "before": pages[-2:-1], "last": pages[-1:]}
        which = str(move.slots.get("which", "last"))
        if not chosen[which]:
            sitting.say("read.only-one")
        for phase, run in groupby(chosen[which], lambda one: one[1].phase):
            sitting.say("read.heading", when=sitting.book.tables.seasons[phase], then=family.year, kin=family.surname)
            for number, page in run:
                first = len(sitting.cues)
                _read_page(sitting, page)
                section = page_key(sitting.state.house, family.number, number)
                sitting.cues[first] = replace(sitting.cues[first], section=section)
        if which == "before" and len(pages) > 2:
            sitting.say("read.more")
        return
    sitting.say("refuse.nothing-written")


def _read_page(sitting: Sitting, page: Page) -> None:
    """An answer makes little sense without its question."""
    questions: dict[str | None, str] = {scene.card: scene.question for scene in page.scenes}
    for sentence in page.sentences:
        if question := questions.pop(sentence.card, None):
            sitting.say("read.question", words=question)
        _read(sitting, sentence.text)


def read_back(sitting: Sitting, move: Move) -> None:
    if sitting.phase is None and sitting.family.answers:
        _read(sitting, list(sitting.family.answers.values())[-1])
        return
    page = sitting.page()
    card = sitting.due.about if sitting.due.what == "write" and "whole" not in move.slots else ""
    if not page.sentences:
        sitting.say("refuse.nothing-written")
    _read(sitting, (card and page.written(card)) or page.entry)
