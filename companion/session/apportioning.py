"""Dividing what is said to an open journal into shares, so that each sentence is in exactly one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from companion.core.moves import Standing
from companion.language.language import Language
from companion.language.reading import Fit, Reading
from companion.language.words import split_words, words_of
from companion.rulebook.ear import sentences_of
from companion.session.breaths import is_edit, is_remark, moves_in
from companion.session.calling import after_the_name
from companion.session.focus import Focus
from companion.session.limits import limit_in

_CLAUSE = re.compile(r"[^,;]+[,;]*")
_MOST_SEARCHED = 8


class Use(Enum):
    HEAR = auto()
    """The session reads it, as story or as a command."""
    CALL = auto()
    """It has the companion's name, so it is obeyed or is said not to have been followed."""
    OBEY = auto()
    """It signs a story off with a command of the session's own, which then needs no name."""
    WRITE = auto()
    """It is story, whatever it resembles."""
    SPARE = auto()
    """It is obeyed if it is a command, and is otherwise left out."""


@dataclass(frozen=True)
class Share:
    use: Use
    text: str


def shares_of(focus: Focus, text: str) -> list[Share]:
    """Return the shares of `text`, in the order in which they were said."""
    language, sentences = focus.grammar.language, sentences_of(text)
    at = next((at for at, one in enumerate(sentences) if after_the_name(language, one)), None)
    if at is None:
        return list(_uncalled(focus, text))
    return [*(_uncalled(focus, " ".join(sentences[:at])) if at else ()), *_called(focus, sentences[at:])]


def _called(focus: Focus, sentences: Sequence[str]) -> Iterator[Share]:
    first, *rest = sentences
    if rest and after_the_name(focus.grammar.language, first) == len(words_of(first)):
        first = f"{first.rstrip('.!?')}, {rest.pop(0)}"
    reading = focus.read(first, loosely=False) if rest else None
    # "Write this down" is the one command that takes several sentences.
    if reading and reading.move.intent == "add" and "words" in reading.move.slots:
        first, rest = " ".join((first, *rest)), []
    yield Share(Use.CALL, first)
    yield from (Share(Use.CALL if after_the_name(focus.grammar.language, one) else Use.SPARE, one) for one in rest)


def _uncalled(focus: Focus, text: str) -> Iterator[Share]:
    """A command gets only the words that it needs. What led up to a wish to go on was the answer."""
    language, reading = focus.grammar.language, focus.read(text, loosely=True)
    if runs := _around_a_limit(focus, text):
        yield from (share for run in runs for share in _uncalled(focus, run))
        return
    if reading and reading.move.slots.get("then") == "quit" and "after" not in reading.move.slots:
        *told, last = sentences_of(text)
        yield from (*_uncalled(focus, " ".join(told)), Share(Use.OBEY, last))
        return
    if reading is None or reading.option is focus.story or moves_in(reading.move)[1:]:
        yield Share(Use.HEAR, text)
        return
    if reading.named and (before := _before_the_name(language, text)):
        yield from (Share(Use.WRITE, before.strip(" ,;")), Share(Use.CALL, text[len(before) :]))
        return
    option, units = reading.option, sentences_of(text)
    undoes = reading.corrects or is_edit(reading)
    goes_on = option.standing == Standing.ASKED and not (option.query or undoes or reading.doubtful)
    if goes_on and reading.fit == Fit.PARAPHRASE and len(units) == 1 and not _opens_with_a_filler(language, text):
        units = [clause.strip() for clause in _CLAUSE.findall(text)]
    if is_remark(reading):
        yield Share(Use.WRITE if len(sentences_of(text)) > 1 else Use.SPARE, text)
        return
    needed = _needed(focus, units, reading)
    start = needed.start
    while undoes and start and _only_objects(language, units[start - 1]):
        start -= 1
    if goes_on and start:
        yield from _leading_up(focus, units[:start])
    else:
        yield from (Share(Use.SPARE, one) for one in units[:start])
    yield Share(Use.HEAR, " ".join(units[start : needed.stop]) if len(needed) < len(units) else text)
    yield from (Share(Use.SPARE, one) for one in units[needed.stop :])


def _around_a_limit(focus: Focus, text: str) -> list[str]:
    """Return `text` in runs, if it has a limit that the session would answer in place of all the rest."""
    sentences = sentences_of(text)
    if not (sentences[1:] and limit_in(focus.grammar, text, None)):
        return []
    runs = groupby(sentences, lambda sentence: limit_in(focus.grammar, sentence, None) is not None)
    texts = [" ".join(run) for _, run in runs]
    return texts if texts[1:] else []


def _leading_up(focus: Focus, units: Sequence[str]) -> Iterator[Share]:
    for unit in units:
        reading = focus.read(unit, loosely=False)
        bidden = reading and reading.option.query and reading.words[1:] and not (is_remark(reading) or reading.aside)
        yield Share(Use.SPARE if bidden else Use.WRITE, unit.rstrip(",;") if unit is units[-1] else unit)


def _needed(focus: Focus, units: Sequence[str], whole: Reading) -> range:
    """Return the shortest run of `units` that means what all of them do, the later of two as short."""
    for length in range(1, len(units)) if len(units) <= _MOST_SEARCHED else (1,):
        for start in range(len(units) - length, -1, -1):
            part = focus.read(" ".join(units[start : start + length]), loosely=True)
            if part and (part.move, part.corrects) == (whole.move, whole.corrects):
                return range(start, start + length)
    return range(len(units))


def _opens_with_a_filler(language: Language, text: str) -> bool:
    return len(words_of(text.partition(",")[0])) in language.after_fillers(words_of(text))


def _only_objects(language: Language, sentence: str) -> bool:
    """Return whether it is a mere "Oops", which is a part of the correction that follows it."""
    return language.talk.objecting.issuperset(words_of(sentence))


def _before_the_name(language: Language, text: str) -> str:
    """Return what the session would pass over: the words before a name that has more words after it."""
    words = split_words(text)
    name = language.find_name([word.text for word in words])
    return text[: words[name[0]].start] if name and name[1] < len(words) else ""
