"""What the companion may have to say next, so that it can be rendered while the player thinks."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from companion.core.cues import Cue, audible
from companion.core.game import Refusal
from companion.language.interpret import interpret
from companion.language.reading import Fit
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.session.position import Position

_MOST_FORESEEN = 60


def likely_answers(position: Position[Any], grammar: Grammar) -> Iterator[tuple[Cue, ...]]:
    """Yield what the table would hear after each listed move. This changes nothing, so any thread may run it."""
    public = (option for option in position.expectation.options if option.move.seat is None)
    for example in islice((example for option in public for example in option.examples), _MOST_FORESEEN):
        reading = match(grammar, example)
        if reading and reading.fit == Fit.EXACT and not reading.option.query:
            with suppress(Refusal):
                yield audible(position.after(reading.move).cues)
    # A question that fits nothing is compared with everything, which leaves it all embedded for a real one.
    interpret(grammar, "what about the rest of it")
