"""Labelled sentences as the network's inputs, with the right answers."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.words import words_of
from companion.language.model.choices import choices_of
from companion.language.model.reader import MOST_WORDS
from companion.language.model.sentence import Sentence as Inputs
from companion.language.model.sentence import Slot
from companion.language.templates.grammar import Grammar
from companion.session.position import Position
from companion.session.session import Session
from training.labels import LabelError, Meaning, meanings
from training.mishearing import misheard
from training.sentences import WORDS, Sentence, unmarked

MISHEARD = "misheard"
"""The source of an example that was given a recogniser's errors."""
TABLE_TALK = "table talk"
"""The source of a line that a real role-player said, at another table."""
CUT_SHORT = "cut short"
"""The source of an example that is only the start of a sentence."""
_UNPUNCTUATED, _NO_COMMAS = 0.2, 0.1
"""The shares of the sentences that are written as Vosk writes them, and as a hurried typist does."""
_PUNCTUATION = (1000, 1010, 1012, 1029)
"""The tokens of the marks that a sentence keeps."""
_KEEPS_ITS_MARK = 0.6


@dataclass
class SlotAnswer:
    slot: Slot
    entries: list[int]
    """Any of these is right."""
    span: range
    """Or else these words."""


@dataclass
class Example:
    source: str
    """A manner of speaking, or where else it came from."""
    tokens: list[int]
    token_keys: list[Any]
    places: list[int]
    context: Sequence[str]
    prompt: np.ndarray
    keys: list[Any]
    centres: list[np.ndarray]
    features: np.ndarray
    right: list[int]
    """Empty if it teaches no choice, as an utterance of several commands teaches only where they begin."""
    slots: list[SlotAnswer]
    cuts: list[int]
    asks: bool | None
    moment: str = ""
    game: str = ""

    @property
    def meant(self) -> bool | None:
        """Whether it was said to the companion, or None if that is not known."""
        if self.source == TABLE_TALK:
            return False
        if 0 not in self.right:
            return None if self.source == CUT_SHORT else True
        return False if self.right == [0] and self.source in ("near", "aside", MISHEARD) else None

    @property
    def finished(self) -> bool | None:
        """Whether the speaker has said it all, or None if that is not known."""
        return None if self.source == TABLE_TALK else self.source != CUT_SHORT


def cut_short(one: Example, rng: random.Random) -> Example:
    """Return the start of a sentence of several words. A recogniser often gives half a question its mark."""
    count = rng.randrange(1, len(one.places))
    end = one.places[count] - (one.tokens[one.places[count] - 1] in _PUNCTUATION)
    close = one.tokens[-2:] if one.tokens[-2] in _PUNCTUATION and rng.random() < _KEEPS_ITS_MARK else one.tokens[-1:]
    tokens, keys = one.tokens[:end] + close, one.token_keys[:end] + [()] * len(close)
    nothing_else = {"right": [], "slots": [], "cuts": [at for at in one.cuts if at < end], "asks": None}
    return replace(one, source=CUT_SHORT, tokens=tokens, token_keys=keys, places=one.places[:count], **nothing_else)


def example(
    grammar: Grammar, parts: Sequence[str], meant: Sequence[Meaning], source: str, asks: bool | None = None
) -> Iterator[Example]:
    """Yield the example, unless it is too long for the model."""
    text, choices = " ".join(parts), choices_of(grammar)
    if not 0 < len(words_of(text)) <= MOST_WORDS:
        return
    inputs = Inputs(choices, text)
    starts = [len(" ".join(parts[:count])) for count in range(1, len(parts))]
    later = (
        [token for word, token in zip(inputs.words, inputs.places, strict=True) if word.start > at] for at in starts
    )
    places = {one.place(choices): one for one in reversed(meant)}
    yield Example(
        *(source, inputs.tokens, inputs.token_keys, inputs.places, choices.context, choices.prompt),
        *(choices.keys, choices.centres, inputs.features(unseen=source == "rulebook").astype(np.float16), list(places)),
        [answer for place, one in places.items() if place for answer in _answers(inputs, place, one, source)],
        [tokens[0] for tokens in later if tokens],
        asks,
    )


def _answers(inputs: Inputs, place: int, meaning: Meaning, source: str) -> Iterator[SlotAnswer]:
    choice = inputs.choices.all[place]
    whole = meaning.option is choice.grammar.context.story or meaning.option.is_about_the_scene
    for slot in inputs.slots(place):
        is_a_class = slot.name in (*choice.classes, *choice.spans)
        if (whole and not is_a_class) or (slot.name not in meaning.slots and (is_a_class or not meaning.whole)):
            continue
        value = meaning.slots.get(slot.name, "")
        entries = [at for at, entry in enumerate(slot.entries) if at and str(entry.value) == str(value)]
        span = inputs.span_of(value) if slot.free and value != "" and not entries else range(0)
        if span and source == MISHEARD and words_of(str(value)) != tuple(inputs.words[at].text for at in span):
            # The label quotes the words as they were said, so it cannot tell where the misheard ones end.
            continue
        # A value that was not said, as "I" is not, is left out. Free words that were put otherwise teach nothing.
        if entries or span or value == "" or not slot.free:
            yield SlotAnswer(slot, entries or [0] * (not span), span)


def roughened(parts: Sequence[str], rng: random.Random) -> list[str]:
    luck, parts = rng.random(), list(map(unmarked, parts))
    if luck < _UNPUNCTUATED:
        return [" ".join(re.sub(r"[,.;:!?\"\u2026\u2014]", " ", part).lower().split()) for part in parts]
    return [part.replace(",", "") for part in parts] if luck < _UNPUNCTUATED + _NO_COMMAS else parts


def _asks(sentence: Sentence, part: str, labels: Sequence[str]) -> bool | None:
    if part.rstrip().endswith("?") or sentence.manner == "question":
        return True
    told = sentence.manner == "character" or (WORDS in labels and part.endswith("."))
    return False if told and "?" not in part else None


class Moment:
    """The sentences of one moment. A later part of a sentence is read where the earlier ones lead."""

    def __init__(self, session: Session, rng: random.Random) -> None:
        self._session, self._whim = session, rng
        self._after: dict[tuple[str | None, tuple[Move, ...]], tuple[Grammar, Position]] = {}

    def grammar(self, seat: str | None = None, moves: tuple[Move, ...] = ()) -> Grammar:
        if (seat, moves) not in self._after:
            moment, position = self._session.moment(seat), self._session.play.now
            if moves:
                self.grammar(seat, moves[:-1])
                before = position = self._after[seat, moves[:-1]][1]
                with suppress(Refusal):
                    position = before.after(replace(moves[-1], seat=seat))
                changes = {"expectation": position.expectation, "earlier": before.expectation, "last": moves[-1]}
                moment = replace(moment, question=None, paused=False, **changes)
            self._after[seat, moves] = moment.focus(0, seat).grammar, position
        return self._after[seat, moves][0]

    def examples(self, sentence: Sentence, *, spoken: bool = False) -> Iterator[Example]:
        """Yield the examples that a sentence gives. If it is `spoken`, they have a recogniser's errors in them."""
        said, moves = roughened(sentence.parts, self._whim), tuple[Move, ...]()
        source = MISHEARD if spoken else sentence.manner
        if spoken:
            said = [misheard(part, self._whim) or part for part in said]
        if said[1:]:
            yield from example(self.grammar(sentence.seat), said, (), source)
            if sentence.manner == "joined":
                return
        for text, part, labels in zip(said, sentence.parts, sentence.labels, strict=True):
            grammar, meant = self.grammar(sentence.seat, moves), list[Meaning]()
            for label in labels:
                with suppress(LabelError):
                    meant += meanings(grammar, label, part)
            if not meant:
                return
            asks = _asks(sentence, part, labels)
            text += "?" * (sentence.manner == "question" and text[-1].isalpha() and self._whim.random() < 0.5)
            yield from example(grammar, [text], meant, source, asks)
            first = meant[0]
            if first.option and not (first.option.query or first.instead):
                moves += (first.move,)
                framed = any(
                    isinstance(value, str) and value in part and value != part for value in first.slots.values()
                )
                if framed and not labels[0].startswith("=") and self._whim.random() < 0.15:
                    yield from example(grammar, [labels[0]], meant[:1], "label")
