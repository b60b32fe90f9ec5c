"""The queries that read the journal aloud."""

from dataclasses import replace
from itertools import groupby

from companion.core.cues import Cue
from companion.core.moves import Move
from companion.games.spooky_house.archive import page_key
from companion.games.spooky_house.records import Family, Page
from companion.games.spooky_house.turn import Turn
from companion.rulebook.length_limits import sentences_of


def written_pages(turn: Turn, family: Family) -> list[tuple[int, Page]]:
    """Return the pages of a family's journal that the player wrote on, in order and with their numbers."""
    return [(number, page) for number, page in turn.pages(family).items() if page.sentences]


def read_entries(turn: Turn, move: Move) -> None:
    """Read one entry or all, from this family's journal or else from the latest that has any."""
    families = sorted(turn.families, key=lambda family: family.number == turn.state.family)
    family = next((family for family in reversed(families) if written_pages(turn, family)), None)
    if family is None:
        turn.say("refuse.nothing-written")
        return
    pages, which = written_pages(turn, family), str(move.slots.get("which", "last"))
    chosen = {"all": pages, "first": pages[:1], "before": pages[-2:-1], "last": pages[-1:]}[which]
    if not chosen:
        turn.say("read.only-one")
    for phase, run in groupby(chosen, lambda numbered: numbered[1].phase):
        turn.say("read.heading", when=turn.book.tables.seasons[phase], then=family.year, kin=family.surname)
        for number, page in run:
            _read_page(turn, page, section=page_key(turn.state.house, family.number, number))
    if which == "before" and len(pages) > 2:
        turn.say("read.more")


def _read_page(turn: Turn, page: Page, section: str) -> None:
    """Read a page as one section of a long reading, with each question before its answer."""
    first_cue = len(turn.cues)
    questions: dict[str | None, str] = {scene.card: scene.question for scene in page.scenes}
    cellar = ""
    for sentence in page.sentences:
        if sentence.cellar not in ("", cellar):
            turn.say("read.cellar", cellar=sentence.cellar)
        cellar = sentence.cellar
        if question := questions.pop(sentence.card, None):
            turn.say("read.question", words=question)
        _read(turn, sentence.text)
    turn.cues[first_cue] = replace(turn.cues[first_cue], section=section)


def read_back(turn: Turn, move: Move) -> None:
    """Read what was just said: the latest answer while moving in, and then this card's answer or the whole entry."""
    if turn.phase is None and turn.family.answers:
        _read(turn, list(turn.family.answers.values())[-1])
        return
    page = turn.page()
    card = turn.task.about if turn.task.what == "write" and "whole" not in move.slots else ""
    if not page.sentences:
        turn.say("refuse.nothing-written")
    here = page.written(None, turn.cellar) if turn.cellar and "whole" not in move.slots else page.written(card)
    _read(turn, here or page.entry)


def _read(turn: Turn, text: str) -> None:
    for sentence in sentences_of(text):
        turn.say("read.words", words=sentence)


def dictated(turn: Turn, move: Move) -> None:
    """Answer with the player's own words, for the session to account for. Each cue's id is the place that has them."""
    if not turn.state.family:
        return
    for topic, words in turn.family.answers.items():
        suggestions = turn.book.lines.get(f"suggestion.{topic}")
        if suggestions is None or words not in suggestions.say:
            turn.cues.append(Cue(f"answer.{topic}", words))
    for number, page in turn.pages().items():
        turn.cues += (Cue(f"page.{number}.{sentence.card or ''}", sentence.text) for sentence in page.sentences)
