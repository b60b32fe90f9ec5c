"""The kinds of slot that a template may hold: the words that each takes, and the value that it makes of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.core.moves import Value
from companion.kit.cards import RANKS, SUITS
from companion.kit.dice import FACES
from companion.kit.text.english import ONES, TEENS, TENS
from companion.kit.text.numbers import read_number


@dataclass(frozen=True)
class Listed:
    """Templates, each with the value that it stands for."""

    values: tuple[tuple[str, Value], ...]


@dataclass(frozen=True)
class Computed:
    """A template, with a function that makes a value of the words that it matched."""

    template: str
    read: Callable[[Sequence[str]], Value | None]
    """None turns the words down."""


@dataclass(frozen=True)
class FreeWords:
    """Any words of the player's own, up to `most` of them."""

    most: int | None = None


Slot = Listed | Computed | FreeWords


_DIGIT = f"({'|'.join(ONES[1:])})"
_ANY_DIGIT = f"(zero|oh|{_DIGIT})"
_PAIR = f"({'|'.join(TEENS)}|({'|'.join(TENS)}) [{_DIGIT}])"
_SMALL = f"({_DIGIT}|{_PAIR})"
_AMOUNT = (
    f"(zero|{_SMALL} [{_PAIR}|(oh|zero) {_DIGIT}]"
    f"|((a|{_SMALL}) hundred|(a|{_DIGIT}) thousand [{_DIGIT} hundred]) [[and] {_SMALL}])"
)
"""Never digit by digit, or the "to" of "add three to…" would be heard as its second digit."""
_NUMBER = f"({_AMOUNT}|{_ANY_DIGIT} {_ANY_DIGIT} [{_ANY_DIGIT} [{_ANY_DIGIT}]])"
_COUNTED = f"({_SMALL}|(a|{_DIGIT}) hundred [[and] {_SMALL}])"
"""Never read off in groups, since "one two" about dice is not twelve."""


def number_between(least: int, most: int, step: int = 1) -> Computed:
    def read(words: Sequence[str]) -> int | None:
        number = read_number(words)
        return number if number in range(least, most + 1, step) else None

    return Computed(_NUMBER, read)


_RANK_WORDS = {name: rank for rank, name in RANKS.items()} | {"deuce": "2", "knave": "J"}
_SUIT_WORDS = {form: suit for suit, name in SUITS.items() for form in (name, name[:-1])}
_RANK = f"({'|'.join(_RANK_WORDS)})"
_SUIT = f"({'|'.join(_SUIT_WORDS)})"

_SPEAKERS = {
    "narrator": "(narrator|narrator's|MC|MC's|emcee|storyteller|storyteller's)",
    "game master": "(game master|game master's|GM|GM's)",
    "medium": "(medium|medium's)",
    "ghost": "(ghost|ghost's)",
    "spirit": "(spirit|spirit's)",
    "rules": "(rules|instructions)",
}
"""Those whose voice a table can change, with what each is called."""

BUILT_IN: dict[str, Slot] = {
    "number": number_between(0, 9999),
    "amount_number": Computed(_AMOUNT, read_number),
    "counted_number": Computed(_COUNTED, read_number),
    # No tens, which would run into a number that follows: "twenty four sided".
    "under_twenty": Computed(f"({'|'.join(ONES[1:] + TEENS)})", read_number),
    "die_face": Listed(tuple((ONES[face], face) for face in FACES)),
    "card": Computed(f"{_RANK} [of] {_SUIT}", lambda words: _RANK_WORDS[words[0]] + _SUIT_WORDS[words[-1]]),
    "rank": Computed(_RANK, lambda words: _RANK_WORDS[words[0]]),
    "picture": Computed("(ace|jack|queen|king)", lambda words: _RANK_WORDS[words[0]]),
    "suit": Computed(_SUIT, lambda words: _SUIT_WORDS[words[0]]),
    "speaker": Listed(tuple((names, speaker) for speaker, names in _SPEAKERS.items())),
    "original": Listed((("(usual|own|old|original|normal|default)", "usual"),)),
    "words": FreeWords(),
    "name": FreeWords(most=2),
    # The session fills these.
    "seat": Listed(()),
    "theme": Listed(()),
    "game": Listed(()),
}
