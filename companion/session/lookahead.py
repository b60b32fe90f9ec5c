"""What the companion may have to say next, so that it can be rendered while the player thinks."""

import heapq
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from companion.core.cues import Cue, LikelyAnswer, audible
from companion.core.game import Refusal
from companion.core.moves import Move, Option, Standing
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.rulebook.common import common_book
from companion.rulebook.length_limits import sentences_of
from companion.session.focus import warm_interpreter
from companion.session.position import Position
from companion.session.wording import Wording

_MOST_MOVES = 90
_LATER = 0.4
"""A move that is a step further off counts for this much, since there will be time to guess at it again."""
_LEAST_CHANCE = 0.002
_UNASKED = 0.25
"""An option that the prompt does not ask for is taken this much less often."""
_REPAIRS = ("missed", "missed-speech", "not-now", "undone", "corrected", "dropped")
_SLIP = 0.005


def lead_ins() -> list[str]:
    """Return the words that may begin any answer, while a slow voice renders the rest."""
    say = Wording()
    return [say("lead-in")[0].text for _ in common_book().lines["session.lead-in"].say]


def likely_repairs() -> Iterator[LikelyAnswer]:
    """Yield the companion's own answers to a slip, which may be needed at any moment of any game."""
    say, lines = Wording(), common_book().lines
    return (LikelyAnswer(say(name), _SLIP) for name in _REPAIRS for _ in lines[f"session.{name}"].say)


def likely_answers(position: Position[Any], grammar: Grammar) -> Iterator[LikelyAnswer]:
    """Yield what the table would hear along the likeliest paths, the likeliest first.

    This changes nothing, so any thread may run it. It leaves out every secret, and any move that would reveal one.
    """
    order, private = count(), len(grammar.lists.get("seat", ())) > 1
    paths = [(-chance, next(order), position, option, example) for chance, option, example in _steps(position, 1.0)]
    heapq.heapify(paths)
    for _ in range(_MOST_MOVES):
        if not paths:
            break
        unlikeliness, _, before, option, example = heapq.heappop(paths)
        with suppress(Refusal):
            if move := _move_of(example, option, before, grammar):
                after = before.after(move)
                if after.snapshot.revealed_at != after.number:
                    yield LikelyAnswer(_without_words(audible(after.cues), move), -unlikeliness, private)
                    for chance, option, example in _steps(after, -unlikeliness * _LATER):
                        heapq.heappush(paths, (-chance, next(order), after, option, example))
    warm_interpreter(grammar)


def _steps(position: Position[Any], chance: float) -> Iterator[tuple[float, Option, str]]:
    """Yield an example of each listed public move, with its chance. Options that are asked for share alike."""
    options = [one for one in position.expectation.options if one.examples and not (one.move.seat or one.query)]
    shares = [1.0 if option.standing == Standing.ASKED else _UNASKED for option in options]
    for option, share in zip(options, shares, strict=True):
        if (each := chance * share / sum(shares) / len(option.examples)) >= _LEAST_CHANCE:
            yield from ((each, option, example) for example in option.examples)


def _move_of(example: str, option: Option, position: Position[Any], now: Grammar) -> Move | None:
    """Return the move that one of an option's examples stands for. `now` gives the lists that are the session's."""
    expectation = position.expectation
    lists = {kind: tuple(dict.fromkeys(value for _, value in ways)) for kind, ways in now.lists.items()}
    grammar = Grammar(now.language, [option], {**lists, **expectation.lists}, aliases=expectation.aliases)
    reading = match(grammar, example)
    return reading.move if reading and reading.option is option else None


def _without_words(cues: tuple[Cue, ...], move: Move) -> tuple[Cue, ...]:
    """Return the cues without the sentences that say back an example's free words, since a player's will differ."""
    words = str(move.slots.get("words", "")).casefold()
    if not words:
        return cues
    return tuple(
        replace(cue, text=" ".join(one for one in sentences_of(cue.text) if words not in one.casefold()))
        for cue in cues
    )
