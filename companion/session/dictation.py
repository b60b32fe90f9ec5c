"""Telling a story from a command, while the player dictates."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from companion.core.hearing import Hearing
from companion.core.moves import Move, Option, Standing, Value
from companion.kit.english import one_line
from companion.language.grammar import Grammar
from companion.language.reading import CALL, Fit, Reading
from companion.language.understanding import understand
from companion.language.weighing import MIDWAY, MUSING, is_noise, weigh
from companion.language.words import split_words, words_of
from companion.rulebook.common import common_book
from companion.rulebook.ear import sentences_of
from companion.session.breaths import in_turn, moves_in
from companion.session.calling import after_the_name, without_the_name
from companion.session.shop_talk import about_a_theme, by_gist, has_phrase, is_narrated

MOST_DICTATED = 10_000
_LONGEST_COMMAND = 14
_A_SENTENCE = 10
_BREATH = 0.35
_TURNING_AWAY = ("lets", "okay", "ok", "alright")
_LAST_WORDS = re.compile(r"next|move on|moving on|thatll do|thats (all|it)( for .*)?")
_CLAUSE = re.compile(r"[^,.;!?]+\??")


def read_dictation(grammar: Grammar, story: Option, words: str | Hearing, *, loosely: bool) -> Reading | None:
    text = words if isinstance(words, str) else words.free.text
    command = _command(grammar, story, words, len(words_of(text)))
    unworthy = isinstance(words, Hearing) and (words.over is not None or is_noise(grammar.language, words))
    # An edit's own words could swallow the command that follows it.
    if unworthy or (command and command.fit != Fit.FREE):
        return command
    if after_the_name(grammar.language, text):
        return _called(grammar, story, text, command) if loosely else command
    if loosely and (several := _several(grammar, story, one_line(text))):
        return several
    if command:
        return command
    if loosely and (
        meant := _part_by_part(grammar, story, text) or about_a_theme(grammar, text) or by_gist(grammar, story, text)
    ):
        return meant
    text = one_line(text)
    if not text:
        return None
    slots = {**story.move.slots, **_sign_off(grammar, story, text), "words": text}
    return Reading(Move(story.move.intent, slots), story, Fit.FREE)


def dictation_patience(grammar: Grammar, story: Option, hearing: Hearing) -> float:
    """A set phrase may yet turn out to be the start of a sentence, so even that waits."""
    length = len(words_of(hearing.free.text))
    return MIDWAY if _command(grammar, story, hearing, length) else _BREATH if length >= _A_SENTENCE else MUSING


def _called(grammar: Grammar, story: Option, text: str, command: Reading | None) -> Reading | None:
    """Return the reading of words that begin with the companion's name, which is never story."""
    several = _several(grammar, story, one_line(without_the_name(grammar.language, text)))
    if several and any(move.intent == story.move.intent for move in moves_in(several.move)):
        several = None
    meant = several or command or about_a_theme(grammar, text) or by_gist(grammar, story, text)
    return meant and replace(meant, named=True)


@lru_cache(maxsize=4)
def _several(grammar: Grammar, story: Option, text: str) -> Reading | None:
    reading = in_turn(grammar, story, text, lambda part: _command(grammar, story, part, len(words_of(part))))
    if reading is None or reading.option is not story or "after" in reading.move.slots:
        return reading
    slots = reading.move.slots
    return replace(reading, move=Move(story.move.intent, {**_sign_off(grammar, story, str(slots["words"])), **slots}))


def _part_by_part(grammar: Grammar, story: Option, text: str) -> Reading | None:
    """ "Ooh, creepy. Next card": several things for the companion, and nothing among them that could be story."""
    if len(words_of(text)) > 2 * _LONGEST_COMMAND:
        return None
    for parts in (sentences_of(text), _CLAUSE.findall(text)):
        several = bool(parts[1:])
        parts = [part.strip() for part in parts if not _is_filler(grammar, part)]
        found = (_command(grammar, story, p, len(words_of(p))) or by_gist(grammar, story, p) for p in parts)
        readings = list(takewhile(lambda one: one is not None and one.option is not CALL, found)) if several else []
        if readings and len(readings) == len(parts):
            return max(filter(None, reversed(readings)), key=_urgency)
    return None


def _is_filler(grammar: Grammar, text: str) -> bool:
    said = words_of(text)
    return not said or len(said) in grammar.language.lengths(grammar.language.talk.fillers, said)


def _urgency(reading: Reading) -> tuple[bool, ...]:
    option = reading.option
    return reading.corrects, not option.only_answers, not option.bare, not reading.doubtful


def _mending(grammar: Grammar, story: Option, text: str) -> Reading | None:
    """The game's own way of mending a word, which loses less than taking the last move back."""
    reading = grammar.fitting(text, split_words(text), Fit.FREE)
    return reading if reading and reading.option is not story and reading.words else None


def _sign_off(grammar: Grammar, story: Option, text: str) -> dict[str, Value]:
    """A last sentence such as "Okay, next card", for the game to obey."""
    *before, last = sentences_of(text)
    said = words_of(last)
    bare = " ".join(said[grammar.language.after_fillers(said)[-1] :]) if said else ""
    # "Done" signs off, but "I am done" may be the writer's last words.
    talk = grammar.language.talk
    phrases = [phrase for phrase in (*talk.sign_offs, *talk.shop_talk) if " " in phrase or phrase == bare]
    reading = _command(grammar, story, last, len(said)) if before and said else None
    if reading and reading.move.intent == "quit" and "save" in said:
        return {"then": "quit"}
    if reading is None or reading.fit != Fit.EXACT or reading.corrects or reading.option.standing != Standing.ASKED:
        return {}
    names_a_card = "card" in reading.move.slots and bare in reading.option.examples
    plain = has_phrase(said, phrases) or said[0] in _TURNING_AWAY or names_a_card or _LAST_WORDS.fullmatch(bare)
    return {**reading.move.slots, "then": reading.move.intent} if plain else {}


def _is_plainly_a_limit(reading: Reading) -> bool:
    """As "no blood" is not."""
    own = reading.option.phrasing is not common_book().commands.get(reading.move.intent)
    plain = own or reading.words[0] in ("rule", "veil")
    return plain and reading.move.intent in ("rule-out", "veil") and reading.fit == Fit.EXACT


# One utterance is read several times, while it is apportioned and then heard.
@lru_cache(maxsize=64)
def _command(grammar: Grammar, story: Option, words: str | Hearing, length: int) -> Reading | None:
    text = words if isinstance(words, str) else words.free.text
    if length > _LONGEST_COMMAND and not after_the_name(grammar.language, text):
        return None
    typed = isinstance(words, str)
    reading = (
        understand(grammar, words, loosely=False) if isinstance(words, str) else weigh(grammar, words, loosely=False)
    )
    said = words_of(text)
    if grammar.language.lengths(grammar.language.talk.corrections, said) and (mend := _mending(grammar, story, text)):
        return mend
    if reading is None or reading.option is story or reading.doubtful or not reading.words:
        return None
    if reading.option is CALL:
        return reading if length <= len(grammar.language.name) + 1 else None
    if reading.corrects:
        return reading if reading.fit == Fit.EXACT else None
    if reading.named or _is_plainly_a_limit(reading):
        return reading
    if reading.fit == Fit.ALIKE or reading.option.standing == Standing.NOT_NOW:
        return None
    if reading.aside:
        return reading if reading.option.standing == Standing.ASKED and not is_narrated(said, reading) else None
    if reading.option.standing == Standing.ALWAYS and is_narrated(said, reading):
        return reading if reading.move.intent == "x-card" else None
    intent = reading.move.intent
    if reading.option.phrasing is not common_book().commands.get(intent):
        return reading
    # "She drew the curtains and said… stop" may arrive in two pieces.
    over_narration = isinstance(words, Hearing) and words.over is not None
    return reading if typed or over_narration or intent == "x-card" else None
