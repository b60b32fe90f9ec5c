"""Saying a reading back, so that the player can confirm it."""

import re
from collections.abc import Sequence

from companion.core.cues import Cue
from companion.core.moves import Move
from companion.kit.cards import RANKS, SUITS, card_name
from companion.kit.text.english import listed, number_name, said_back
from companion.kit.text.words import stem, words_of
from companion.language.reading import Fit, Reading

_SLOT = re.compile(r"\{(?:([\w.]+):)?(\w+)\}")
_OPENING = 14
_THEME_SLOTS = ("theme", "second", "third", "fourth", "fifth", "sixth")
_NOT_OURS = frozenset({"you", "your", "us", "we", "i", "ill", "somebody", "not", "no", "yes"})
"""Said back, these sound like orders or refusals."""


def themes_in(move: Move) -> list[str]:
    """Return every theme that a limit names, each once."""
    return list(dict.fromkeys(str(move.slots[slot]) for slot in _THEME_SLOTS if slot in move.slots))


def spoken_label(reading: Reading) -> str:
    """Return the option's label with its slots filled, or the words that were heard if it cannot be filled."""
    label, slots = reading.option.phrasing.label.rstrip("?"), reading.move.slots
    if "theme" in slots:
        slots = {**slots, "theme": listed(themes_in(reading.move))}
    unfilled = [slot for slot in _SLOT.finditer(label) if slot[2] not in slots]
    nobody = reading.fit == Fit.PARAPHRASE and [slot.start() for slot in unfilled] == [0]
    if (unfilled and not nobody) or set("[(") & set(label):
        return " ".join(reading.words) or ", ".join(str(slots[s[2]]) for s in _SLOT.finditer(label) if s[2] in slots)
    speaker = reading.move.player or "somebody"
    return _SLOT.sub(lambda slot: _spoken(slot[1] or slot[2], slots.get(slot[2], speaker)), label)


def _spoken(kind: str, value: object) -> str:
    if isinstance(value, int):
        return number_name(value)
    if kind == "card":
        return card_name(str(value)) if value not in RANKS else RANKS[str(value)]
    return {"rank": RANKS, "suit": SUITS}.get(kind, {}).get(str(value), str(value))


def worth_saying_back(reading: Reading, answer: Sequence[Cue]) -> str | None:
    """Return the words that confirm a guessed move, or None if they would add nothing.

    They add nothing if the answer's first sentences show what was understood, or if the label only makes sense from the
    player's mouth.
    """
    label = spoken_label(reading)
    words, opening = words_of(label), words_of(" ".join(cue.text for cue in answer[:2]))[:_OPENING]
    shown = {stem(word) for word in words if len(word) > 3} & set(map(stem, opening))
    garbled = label == " ".join(reading.words) != reading.option.phrasing.label
    return None if shown or garbled or not _NOT_OURS.isdisjoint(words) else said_back(label)
