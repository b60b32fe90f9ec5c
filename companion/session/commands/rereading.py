"""Hearing the last thing again: whole, slowly, by sentence or letter by letter."""

from dataclasses import replace
from itertools import takewhile

import jellyfish

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.words import split_words
from companion.rulebook.length_limits import sentences_of
from companion.session.conversation import Conversation, Handler
from companion.session.wording import Cues

_SLOW_PACE = 0.72
_SAME_WORD = 0.85
"""From this likeness up, a word that the player asks about is taken for one that was said."""


def repeat(conversation: Conversation, move: Move) -> Cues:
    last = conversation.thread(move.seat).last.cues or conversation.table.last.cues
    return conversation.screened(last) or conversation.prompt(move.seat)


def slowly(conversation: Conversation, move: Move) -> Cues:
    return tuple(replace(cue, pace=cue.pace * _SLOW_PACE) for cue in repeat(conversation, move))


def spell(conversation: Conversation, move: Move) -> Cues:
    say, wanted = conversation.thread(move.seat).say, move.slots.get("name")
    word = _word_to_spell(repeat(conversation, move), str(wanted) if wanted else None)
    if word is None:
        raise Refusal(say("nothing-to-spell"))
    return say("spelled", word=word, letters=", ".join(letter for letter in word.upper() if letter.isalnum()))


def _word_to_spell(cues: Cues, wanted: str | None) -> str | None:
    """Return the word that is most like `wanted`. With none wanted, return the last name, or else the last word."""
    story = [cue for cue in cues if cue.voice != "rules"] or cues
    text = " ".join(cue.text for cue in (cues if wanted else story))
    words = _written_words(text)
    if wanted:
        likeness = {word: jellyfish.jaro_winkler_similarity(word.lower(), wanted.lower()) for word in words}
        nearest = max(likeness, key=likeness.__getitem__, default=wanted)
        return nearest if likeness.get(nearest, 0) >= _SAME_WORD else wanted
    names = [word for sentence in sentences_of(text) for word in _written_words(sentence)[1:] if word.istitle()]
    return next(reversed(names or words), None)


def _written_words(text: str) -> list[str]:
    """Return each word as it is written, up to any apostrophe. Only the first may be a single letter."""
    written = (text[word.start : word.end] for word in split_words(text))
    words = ("".join(takewhile(str.isalpha, word)) for word in written)
    return [word for at, word in enumerate(words) if len(word) > bool(at)]


def _step(by: int) -> Handler:
    """Return a command that moves by so many sentences through the last thing said."""

    def step(conversation: Conversation, move: Move) -> Cues:
        passage = conversation.thread(move.seat).last
        # Once it is cut into sentences, a struck line would no longer be known.
        passage.cues = conversation.screened(passage.cues)
        return passage.step(by) or conversation.prompt(move.seat)

    return step


def hush(conversation: Conversation, move: Move) -> Cues:
    """Say nothing. Any accepted command stops the voice, and that is all that this one is for."""
    return ()


COMMANDS = {
    "repeat": repeat,
    "slowly": slowly,
    "spell": spell,
    "line-back": _step(-1),
    "line-again": _step(0),
    "line-on": _step(1),
    "hush": hush,
}
