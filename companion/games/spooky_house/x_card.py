"""The X card: what was just heard leaves the journal, the memories, and whatever the haunts might say again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.core.game import Refusal
from companion.core.x_card import Exchange
from companion.games.spooky_house.archive import page_key, search_key
from companion.games.spooky_house.book import experience_lines
from companion.games.spooky_house.moves import basement
from companion.games.spooky_house.records import Page, Scene
from companion.games.spooky_house.turn import Turn
from companion.kit.text.quotation import bare_words, holds, led_to, quotes
from companion.rulebook.length_limits import sentences_of

_AROUND = ("haunt.", "ending.kept", "ending.ledger", "fading.", "basement.room", "memory.", "reaction.")
"""These lines only say what the rules did, or carry the player's words, so they may be told again."""


def strike(turn: Turn, heard: Exchange) -> None:
    """Take out all that was heard, or else drop the question that was asked. Refuse if there is neither."""
    state = turn.state
    turn.removed = replace(turn.removed, around=_AROUND)
    if state.house:
        _strike_sentences(turn, heard)
        _strike_answers(turn, heard)
    if state.family:
        _strike_scenes(turn, heard)
        _strike_narration(turn, heard)
    if turn.removed.words:
        _strike_quotations(turn, turn.removed.words)
    elif turn.task.what == "ask" and heard.told("prompt.ask."):
        turn.pop()
    elif not (turn.removed.lines or heard.own_words or any(cue.is_story or cue.quote for cue in heard.cues)):
        raise Refusal(())
    if _was_heard(state.set_aside, heard) or any(quotes(state.set_aside, quote) for quote in _quoted(heard)):
        state.set_aside = ""


def _note_removed(turn: Turn, *words: str, lines: Sequence[str] = ()) -> None:
    """Tell the session which words and lines have gone, and keep the lines from being dealt again."""
    removed, sentences = turn.removed, (sentence for text in words for sentence in sentences_of(text))
    turn.removed = replace(removed, words=(*removed.words, *sentences), lines=(*removed.lines, *lines))
    turn.state.ruled_out += lines


def _quoted(heard: Exchange) -> list[str]:
    """Return the player's sentences that the companion read aloud."""
    return [sentence for cue in heard.cues for sentence in sentences_of(cue.quote)]


def _was_read(sentence: str, heard: Exchange) -> bool:
    """Return whether a sentence was read aloud, whole or cut short."""
    words, read = bare_words(sentence), map(bare_words, _quoted(heard))
    return any(quote == words or (len(quote) > 4 and quote == words[: len(quote)]) for quote in read)


def _was_heard(text: str, heard: Exchange) -> bool:
    """Return whether the player has just said this text, or the companion has just read some of it."""
    said = heard.own_words and heard.moved and led_to(heard.said, text)
    return said or any(_was_read(sentence, heard) for sentence in sentences_of(text))


def _all_pages(turn: Turn) -> Iterator[tuple[str, Page]]:
    """Yield each page of the house with its key, the latest first. They are to be read and not changed."""
    for family in sorted(turn.families, key=lambda one: (one.number == turn.state.family, one.number), reverse=True):
        for number, page in reversed(turn.pages(family).items()):
            yield page_key(turn.state.house, family.number, number), page


def _strike_sentences(turn: Turn, heard: Exchange) -> None:
    """Strike the sentences that were read back, from the one page that has most of them, and those just dictated."""
    pages = {key: page for key, page in _all_pages(turn) if page.sentences and heard.section in ("", key)}
    read = {key: sum(_was_read(part, heard) for part in sentences_of(page.entry)) for key, page in pages.items()}
    key = max(read, key=lambda key: read[key], default=None)
    if key and read[key]:
        page = turn.archive.edit(key, pages[key])
        for sentence in page.sentences:
            parts = sentences_of(sentence.text)
            _note_removed(turn, *(part for part in parts if _was_read(part, heard)))
            sentence.text = " ".join(part for part in parts if not _was_read(part, heard))
        page.drop_empty_sentences()
    if pages and heard.own_words and heard.moved:
        key, words_left = next(iter(pages)), len(bare_words(heard.said))
        page = turn.archive.edit(key, pages[key])
        while page.sentences and led_to(heard.said, page.sentences[-1].text):
            words_left -= len(bare_words(page.sentences[-1].text))
            if words_left < 0 and turn.removed.words:
                break
            _note_removed(turn, page.sentences.pop().text)


def _strike_answers(turn: Turn, heard: Exchange) -> None:
    """Strike answers about the house, the summaries of memories, and what became of a haunt."""
    # Words that were dictated into the journal are no answer as well.
    heard = replace(heard, own_words=heard.own_words and not turn.removed.words)
    for family in (turn.edit_family(one.number) for one in turn.families):
        for at, (topic, words) in enumerate(reversed(list(family.answers.items()))):
            newest = at == 0 and family.number == turn.state.family
            if _was_heard(words, replace(heard, own_words=heard.own_words and newest)):
                _note_removed(turn, family.answers.pop(topic))
        for person in (*family.people, *family.departed):
            if _was_heard(person.fate, heard):
                _note_removed(turn, person.fate)
                person.fate = ""
            for memory in (memory for memory in person.memories if _was_heard(memory.summary, heard)):
                _note_removed(turn, memory.summary)
                memory.summary = ""


def _strike_scenes(turn: Turn, heard: Exchange) -> None:
    """Strike the experiences that were just told or read again."""
    ids = {cue.id for cue in heard.cues}
    for number, page in turn.pages().items():
        for scene in list(page.scenes):
            told = number == turn.family.pages and not ids.isdisjoint(experience_lines(scene.source))
            if told or any(holds(cue.quote, scene.text) for cue in heard.cues):
                _strike_scene(turn, turn.page(number), scene)


def _strike_scene(turn: Turn, page: Page, scene: Scene) -> None:
    """Undo an experience and rule out its themes. What the player wrote about it was not heard, and so stays."""
    state, row = turn.state, turn.book.experiences.get(scene.source)
    page.remove_scene(scene.card)
    turn.family.forget(scene.card)
    _note_removed(turn, lines=experience_lines(scene.source))
    state.agenda = [task for task in state.agenda if task.about != scene.card]
    state.hand.echo = []
    if row:
        state.ruled_out += row.tags
    if row and row.basement and scene.card in state.hand.turned:
        turn.cancel(*basement.TASKS)
        state.level = None


def _strike_narration(turn: Turn, heard: Exchange) -> None:
    """Strike the companion's own part of a page or a search: an outcome, a proximity, or what a room held."""
    told = [cue for cue in heard.cues if cue.is_story]
    family, house = turn.family, turn.state.house

    def unless_told(text: str) -> str:
        found = [cue for cue in told if len(bare_words(cue.text)) > 2 and holds(text, cue.text)]
        _note_removed(turn, lines=[cue.id for cue in found if cue.id in turn.book.dealt])
        return "" if found else text

    if family.pages:
        page = turn.page()
        page.outcome = [text for text in page.outcome if unless_told(text)]
        for scene in page.scenes:
            scene.proximity, scene.echo = unless_told(scene.proximity), unless_told(scene.echo)
    for number, saved in turn.archive.searches(house, family).items():
        search = turn.archive.edit(search_key(house, family.number, number), saved)
        search.found = unless_told(search.found)
        for room in (room for level in search.levels for room in level.rooms.values()):
            room.found = unless_told(room.found)
    if heard.told("haunt.relives"):
        turn.house.unsaid += turn.state.quoted[-1:]


def _strike_quotations(turn: Turn, words: Sequence[str]) -> None:
    """Strike these words wherever a haunt has said them again, on a later family's page."""

    def has_them(text: str) -> bool:
        return any(quotes(quotation, sentence) for quotation in text.split("\u201c")[1:] for sentence in words)

    for key, saved in _all_pages(turn):
        if any(map(has_them, (*saved.outcome, *(scene.echo for scene in saved.scenes)))):
            page = turn.archive.edit(key, saved)
            page.outcome = [text for text in page.outcome if not has_them(text)]
            for scene in (scene for scene in page.scenes if has_them(scene.echo)):
                scene.echo = ""
    if any(quotes(cue.text, sentence) for cue in turn.state.hand.echo for sentence in words):
        turn.state.hand.echo = []
