"""What can be said now. None of it grows with the book."""

from collections.abc import Container, Iterator
from typing import Any

from companion.core.cues import Mood
from companion.core.moves import Expectation, Move, Option, Standing, Value
from companion.games.gamebook import pages
from companion.games.gamebook.choices import plain_words
from companion.games.gamebook.reading import Reading
from companion.kit.cards import DECK, card_name
from companion.kit.english import ORDINALS
from companion.rulebook.gamebook import number_of

LISTS = ("score", "die", "soundscape", "voice")
_ONLY_WHEN_ASKED = ("rolled", "roll/asked", "draw/asked", "draw/named")
_SUMS = ("roll", "rolled", "test", "random-number")
_FIXED: dict[str, dict[str, Value]] = {"roll/again": {"again": True}, "turn-to/start": {"start": True}}


def expectation(reading: Reading, queries: Container[str]) -> Expectation:
    reading.prompt()
    state, reader = reading.state, reading.book.reader
    scores = (*state.scores, *reading.file.scores, *reader.words.scores)
    lists = {
        "score": tuple(sorted({" ".join(plain_words(name)) for name in scores} - {""})),
        "die": ("die", "dice"),
        "soundscape": reader.soundscapes,
        "voice": reader.voices,
    }
    asked = [] if reading.is_over else list(_asked(reading))
    return Expectation((*asked, *_always(reading, queries)), tuple(reading.cues), lists, mood=Mood(state.soundscape))


def _option(reading: Reading, sentence: str, standing: Standing = Standing.ASKED, **traits: Any) -> Option:
    """A sentence's id is its intent, with anything after a slash left off."""
    move = Move(sentence.partition("/")[0], _FIXED.get(sentence, {}))
    return Option(move, reading.book.reader.sentences[sentence], standing, verbatim=move.intent in _SUMS, **traits)


def _asked(reading: Reading) -> Iterator[Option]:
    entry, real = reading.entry, reading.state.setup.cards == "real"
    for place, (choice, phrasing) in enumerate(reading.choices(), 1):
        id = reading.file.find(choice.to) or choice.to
        move = Move("choose", {"place": place, "entry": shown(id)})
        yield Option(move, phrasing, examples=(phrasing.label,), numbered=place <= len(ORDINALS))
    if entry.outcomes and entry.roll and real:
        totals = range(entry.roll, 6 * entry.roll + 1)
        yield _option(reading, "rolled", examples=tuple(f"I rolled {total}" for total in totals))
    elif entry.outcomes and entry.draw and real:
        yield _option(reading, "draw/named", examples=tuple(map(card_name, DECK)))
    elif entry.outcomes:
        sentence = "roll" if entry.roll else "draw"
        yield _option(reading, f"{sentence}/asked", examples=(sentence,))
    if pages.offers_closing(reading):
        yield _option(reading, "close", examples=(reading.book.reader.sentences["close"].label,), costly=True)


def _always(reading: Reading, queries: Container[str]) -> Iterator[Option]:
    """After an ending there is nothing more to do, except to ask, or to turn back."""
    for sentence in reading.book.reader.sentences:
        intent, _, kind = sentence.partition("/")
        if intent in queries:
            yield _option(reading, sentence, Standing.ALWAYS, query=True)
        elif intent in ("turn-to", "back", "to-bookmark"):
            yield _option(reading, sentence, Standing.ALWAYS, confirm=kind == "bare", bare=kind == "bare")
        elif sentence not in _ONLY_WHEN_ASKED and not reading.is_over:
            passing = intent in ("soundscape", "voice")
            yield _option(reading, sentence, Standing.ALWAYS, passing=passing, costly=intent == "close")


def shown(id: str) -> int | str:
    """As programs see an entry."""
    number = number_of(id)
    return id if number is None else number
