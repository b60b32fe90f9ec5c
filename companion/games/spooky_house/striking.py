"""The X card: what was just heard leaves the journal, the memories and the haunts' mouths."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.core.game import Refusal
from companion.core.x_card import Exchange
from companion.games.spooky_house import basement, memories
from companion.games.spooky_house.archive import page_key, search_key
from companion.games.spooky_house.book import happening_lines
from companion.games.spooky_house.house import Family, Page, Scene
from companion.games.spooky_house.sitting import Sitting
from companion.kit.text.quotation import bare_words, holds, led_to, quotes
from companion.rulebook.length_limits import sentences_of

_AROUND = ("haunt.", "ending.kept", "ending.ledger", "fading.", "basement.room", "memory.", "reaction.")
"""Lines that say what the rules did, or that carry the player's words."""


def strike(sitting: Sitting, heard: Exchange) -> None:
    sitting.removed = replace(sitting.removed, around=_AROUND)
    if sitting.state.house:
        _sentences(sitting, heard)
        _answers(sitting, heard)
    if sitting.state.family:
        _scenes(sitting, heard)
        _tellings(sitting, heard)
    if sitting.removed.words:
        _quotations(sitting, sitting.removed.words)
    elif sitting.due.what == "ask" and heard.told("prompt.ask."):
        sitting.done()
    elif not (sitting.removed.lines or heard.own_words or any(cue.is_story or cue.quote for cue in heard.cues)):
        raise Refusal(())
    if _was_heard(sitting.state.set_aside, heard) or any(quotes(sitting.state.set_aside, q) for q in _quotes(heard)):
        sitting.state.set_aside = ""


def _remove(sitting: Sitting, *words: str, lines: Sequence[str] = ()) -> None:
    removed, sentences = sitting.removed, (sentence for text in words for sentence in sentences_of(text))
    sitting.removed = replace(removed, words=(*removed.words, *sentences), lines=(*removed.lines, *lines))
    sitting.state.ruled_out += lines


def _quotes(heard: Exchange) -> list[str]:
    return [sentence for cue in heard.cues for sentence in sentences_of(cue.quote)]


def _was_read(sentence: str, heard: Exchange) -> bool:
    """A long sentence is read back cut short."""
    words = bare_words(sentence)
    return any(
        quote == words or (len(quote) > 4 and quote == words[: len(quote)]) for quote in map(bare_words, _quotes(heard))
    )


def _was_heard(text: str, heard: Exchange) -> bool:
    said = heard.own_words and heard.moved and led_to(heard.said, text)
    return said or any(_was_read(sentence, heard) for sentence in sentences_of(text))


def _pages(sitting: Sitting) -> Iterator[tuple[str, Page]]:
    """Yield each page of the house with its key, the latest first. They are to be read and not changed."""
    house = sitting.state.house
    for family in sorted(sitting.families, key=lambda one: (one.number == sitting.state.family, one.number))[::-1]:
        for number, page in reversed(sitting.archive.pages(house, family).items()):
            yield page_key(house, family.number, number), page


def _sentences(sitting: Sitting, heard: Exchange) -> None:
    """Those that were just read back, from the one page that has most of them, and those that were just dictated."""
    pages = {key: page for key, page in _pages(sitting) if page.sentences and heard.section in ("", key)}
    read = {key: [s for s in sentences_of(page.entry) if _was_read(s, heard)] for key, page in pages.items()}
    key = max(read, key=lambda key: len(read[key]), default=None)
    if key and read[key]:
        page = sitting.archive.edit(key, pages[key])
        for sentence in page.sentences:
            parts = sentences_of(sentence.text)
            _remove(sitting, *(part for part in parts if _was_read(part, heard)))
            sentence.text = " ".join(part for part in parts if not _was_read(part, heard))
        page.sentences = [sentence for sentence in page.sentences if sentence.text]
    if pages and heard.own_words and heard.moved:
        key, unaccounted = next(iter(pages)), len(bare_words(heard.said))
        page = sitting.archive.edit(key, pages[key])
        while page.sentences and led_to(heard.said, text := page.sentences[-1].text):
            if (unaccounted := unaccounted - len(bare_words(text))) < 0 and sitting.removed.words:
                break
            _remove(sitting, page.sentences.pop().text)


def _answers(sitting: Sitting, heard: Exchange) -> None:
    """Answers about the house, the summaries of memories, and what became of a haunt."""
    # Words that were dictated into the journal are no answer as well.
    heard = replace(heard, own_words=heard.own_words and not sitting.removed.words)
    for family in (sitting.edited(one.number) for one in sitting.families):
        for at, (topic, words) in enumerate(reversed(list(family.answers.items()))):
            newest = at == 0 and family.number == sitting.state.family
            if _was_heard(words, replace(heard, own_words=heard.own_words and newest)):
                _remove(sitting, family.answers.pop(topic))
        for person in family.people:
            if _was_heard(person.fate, heard):
                _remove(sitting, person.fate)
                person.fate = ""
            for memory in (memory for memory in person.memories if _was_heard(memory.summary, heard)):
                _remove(sitting, memory.summary)
                memory.summary = ""


def _scenes(sitting: Sitting, heard: Exchange) -> None:
    family, ids = sitting.family, {cue.id for cue in heard.cues}
    for number, page in sitting.archive.pages(sitting.state.house, family).items():
        latest = number == family.pages
        for scene in list(page.scenes):
            told = latest and not ids.isdisjoint(happening_lines(scene.source))
            if told or any(holds(cue.quote, scene.text) for cue in heard.cues):
                _strike_scene(sitting, family, sitting.page(number), scene)


def _strike_scene(sitting: Sitting, family: Family, page: Page, scene: Scene) -> None:
    """What the player wrote about it was not heard with it, and stays in the entry."""
    state = sitting.state
    page.scenes.remove(scene)
    for sentence in (sentence for sentence in page.sentences if sentence.card == scene.card):
        sentence.card = None
    for memory in (memory for person in family.people for memory in person.memories):
        for experience in [experience for experience in memory.experiences if experience.card == scene.card]:
            memories.strike(memory, experience)
    happening = sitting.book.happenings.get(scene.source)
    _remove(sitting, lines=happening_lines(scene.source))
    state.ruled_out += happening.tags if happening else ()
    sent_down = happening is not None and happening.basement and scene.card in state.hand.turned
    state.agenda = [d for d in state.agenda if d.about != scene.card and not (sent_down and d.what in basement.DUES)]
    state.level, state.hand.echo = None if sent_down else state.level, []


def _tellings(sitting: Sitting, heard: Exchange) -> None:
    """The companion's own part of a page or a search: an outcome, a nearness, or what a room held."""
    told = [cue for cue in heard.cues if cue.is_story]
    family, house = sitting.family, sitting.state.house

    def left_of(text: str) -> str:
        found = [cue for cue in told if len(bare_words(cue.text)) > 2 and holds(text, cue.text)]
        _remove(sitting, lines=[cue.id for cue in found if cue.id in sitting.book.dealt])
        return "" if found else text

    if family.pages:
        page = sitting.page()
        page.outcome = list(filter(None, map(left_of, page.outcome)))
        for scene in page.scenes:
            scene.proximity, scene.echo = left_of(scene.proximity), left_of(scene.echo)
    for number, kept in sitting.archive.searches(house, family).items():
        search = sitting.archive.edit(search_key(house, family.number, number), kept)
        search.found = left_of(search.found)
        for room in (room for level in search.levels for room in level.rooms.values()):
            room.found = left_of(room.found)
    if heard.told("haunt.relives"):
        sitting.house.unsaid += sitting.state.quoted[-1:]


def _quotations(sitting: Sitting, words: Sequence[str]) -> None:
    """A haunt may have said them again, on a later family's page."""

    def has_them(text: str) -> bool:
        return any(quotes(quotation, sentence) for quotation in text.split("\u201c")[1:] for sentence in words)

    for key, kept in _pages(sitting):
        if any(map(has_them, (*kept.outcome, *(scene.echo for scene in kept.scenes)))):
            page = sitting.archive.edit(key, kept)
            page.outcome = [text for text in page.outcome if not has_them(text)]
            for scene in (scene for scene in page.scenes if has_them(scene.echo)):
                scene.echo = ""
    if any(quotes(cue.text, sentence) for cue in sitting.state.hand.echo for sentence in words):
        sitting.state.hand.echo = []
