"""Options that a listener could not tell apart, from a command or from each other."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

import jellyfish

from companion.core.moves import Phrasing
from companion.kit.text.likeness import sound_of
from companion.kit.text.words import words_of
from companion.language.language import Language
from companion.language.templates.graph import Node, paths
from companion.rulebook.common import REPLIES, common_book


@cache
def _commands() -> dict[str, Node]:
    language, commands = Language(), common_book().commands
    return {p.label: language.graph((p.label, *p.say)) for id, p in commands.items() if id not in REPLIES}


def command_taken_by(label: str) -> str | None:
    """Return the common command that an option with this label would collide with, or None.

    A bare "stop" only silences, so no option may be called that. "Stop and stand still" is fine.
    """
    row = [[(word, 0)] for word in words_of(label)]
    taken = (name for name, graph in _commands().items() if any(p.end == len(row) for p in paths(graph, row)))
    return next(taken, None)


def sound_alikes(together: Sequence[Phrasing]) -> Iterator[str]:
    """Yield a warning for each pair of labels that sound too much alike."""
    for one, other in combinations(together, 2):
        first, second = (" ".join(map(sound_of, words_of(phrasing.label))) for phrasing in (one, other))
        same_sounds = jellyfish.levenshtein_distance(first, second) <= min(len(first), len(second)) // 6
        # Metaphone hears no vowels, so the spelling has to be near too.
        if same_sounds and jellyfish.jaro_winkler_similarity(one.label, other.label) > 0.75:
            yield f"The options '{one.label}' and '{other.label}' sound alike."
