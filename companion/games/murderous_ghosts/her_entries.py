"""Playing from an owner's own books.

An explorer's entry that is like ours lends its words to our passage. Any other is run from what it says: its text, the
draw, that result's text, and her links. An MC's entry goes to the MC alone, and waits for her.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.core.cues import privately
from companion.core.moves import Move, Option, Phrasing
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.owned import HERS, STOP
from companion.games.murderous_ghosts.passages import BACK
from companion.games.murderous_ghosts.prompts import FREE, HER_CHOICE, HER_DRAW, MC_TURN
from companion.games.murderous_ghosts.rules import RESULTS
from companion.games.murderous_ghosts.stage import Stage
from companion.kit.text.english import number_name
from companion.kit.text.words import words_of
from companion.rulebook.gamebook.book_file import Choice
from companion.rulebook.gamebook.prose import words_in


def covers(narration: Narration, number: int) -> bool:
    """Whether her book, and not ours, says what this number means."""
    owned = narration.owned
    return bool(narration.her_mc_entries) if number % 2 else str(number) in owned.explorer or owned.renumbered


def place_of(narration: Narration, number: int) -> str | None:
    """The passage that turning to a number leads to, if there is one."""
    id = str(number)
    if not covers(narration, number):
        return (
            id if id in narration.book.passages else f"{HERS}.{id}" if number % 2 and narration.state.human_mc else None
        )
    if id in narration.owned.alike:
        return id
    return f"{HERS}.{id}" if id in narration.owned.explorer or id in narration.her_mc_entries else None


def takes_over(narration: Narration, id: str) -> bool:
    """When our rules come to a passage. The endings, and the MC's hand, stay ours."""
    owned, passage = narration.owned, narration.book.passages[id]
    if passage.leads is not None:
        return bool(narration.her_mc_entries)
    return id in owned.explorer and id not in owned.alike and not (owned.renumbered or passage.end or id == STOP)


def stands_in(narration: Narration, id: str) -> bool:
    """Reads her words for a passage of ours, if she has any."""
    head, _, part = id.partition(".")
    number = str(narration.state.entry) if head == "motive" else head
    if number not in narration.owned.alike:
        return False
    entry = narration.owned.explorer[number]
    if id == number:
        narration.read_aloud(id, entry.text, entry.voice)
        return True
    band = next((band for band in entry.results if band == part), None)
    if band:
        narration.read_aloud(f"{number}.{band}", entry.results[band].text, entry.voice)
    return band is not None


def enter(stage: Stage, id: str) -> str | None:
    """`id` is a number, or the result of the draw that was waiting. Returns where play goes on, unless it waits."""
    if id in RESULTS:
        return _after_the_draw(stage)
    if int(id) % 2 == 0:
        return _open_for_the_explorer(stage, id)
    _open_for_the_mc(stage, id)
    return None


def _open_for_the_mc(stage: Stage, id: str) -> None:
    state, entries = stage.state, stage.her_mc_entries
    if state.mc_entry is None and entries and id not in entries:
        id = min(entries, key=int)
    state.mc_entry, state.at = int(id), MC_TURN
    stage.cause("take-first-card")
    if entry := entries.get(id):
        state.soundscape = entry.soundscape or state.soundscape
        stage.read_aloud(id, entry.aloud, entry.voice)
        whisper(stage)
    elif entries:
        stage.say("rule.not-in-her-book", entry=id)


def whisper(narration: Narration) -> None:
    """As one cue, so that only the latest entry waits for her."""
    state, aside = narration.state, Narration(narration.book, narration.state)
    paragraphs = [words_in(text) for text in narration.her_mc_entries[str(state.mc_entry)].text]
    if len(paragraphs) > 1:
        for at, words in enumerate(paragraphs, 1):
            aside.say("rule.her-paragraph", count=number_name(at), words=words)
        paragraphs = [cue.text for cue in aside.cues]
    aside.say("rule.her-entry", entry=state.mc_entry, words=" ".join(paragraphs))
    narration.cues += privately([replace(aside.cues[-1], text=aside.cues[-1].text.strip())], state.mc_seat)


def _open_for_the_explorer(stage: Stage, id: str) -> str | None:
    state, entry = stage.state, stage.owned.explorer[id]
    state.entry, state.soundscape = int(id), entry.soundscape or state.soundscape
    stage.read_aloud(id, entry.text, entry.voice)
    if entry.ending:
        state.ended = entry.ending
        stage.say(f"ending.{entry.ending}")
        return None
    if entry.draw:
        state.at = HER_DRAW
        state.mark(FREE, any("first draw" in text.casefold() for text in entry.text))
        stage.reshuffle_if_empty()
        return None
    return _lead_on(stage, entry.choices, at_once=False)


def _after_the_draw(stage: Stage) -> str | None:
    state = stage.state
    entry = stage.owned.explorer.get(str(state.entry))
    if entry is None or state.result is None:
        return BACK
    if result := entry.results.get(state.result):
        stage.read_aloud(f"{state.entry}.{state.result}", result.text, entry.voice)
    elif state.result != "bust":
        stage.say(f"rule.her-{state.result}")
    return _lead_on(stage, result.choices if result else entry.choices, at_once=True)


def _lead_on(stage: Stage, choices: Sequence[Choice], *, at_once: bool) -> str | None:
    """A lone link is followed if a draw has just decided it, or if it hands over to a human MC. None at all is Back."""
    state = stage.state
    numbers = list(dict.fromkeys(int(choice.to) for choice in choices))
    leads = [number for number in numbers if place_of(stage, number)]
    for lost in (number for number in numbers if number not in leads):
        stage.say("rule.not-in-her-book", entry=lost)
    if not leads and (at_once or state.human_mc):
        return BACK
    if len(leads) == 1 and (at_once or (state.human_mc and leads[0] % 2)):
        return place_of(stage, leads[0])
    state.at, state.leads = HER_CHOICE, leads or [5]
    return None


def mc_leads(narration: Narration) -> tuple[int, ...]:
    entry = narration.her_mc_entries.get(str(narration.state.mc_entry))
    if not narration.her_mc_entries:
        return tuple(map(int, narration.owned.explorer))[:1]
    numbers = dict.fromkeys(int(choice.to) for choice in (entry.choices if entry else ()))
    return tuple(number for number in numbers if place_of(narration, number))


def by_their_words(narration: Narration) -> Iterator[Option]:
    state = narration.state
    entry = narration.owned.explorer.get(str(state.entry))
    for way in entry.ways if entry else ():
        if (label := " ".join(words_of(way.label[:200]))) and int(way.to) in state.leads:
            yield Option(Move("turn-to", {"number": int(way.to)}), Phrasing(label, way.say, means=(label,)))
