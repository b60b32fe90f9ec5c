"""Chooses what to render before it is asked for, from the answers that may come next."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from companion.core.cues import LikelyAnswer, audible
from companion.speech.speaking.phrases import Phrase
from companion.speech.speaking.planner import Planner, length_of
from companion.speech.speaking.prosody import Prosody
from companion.speech.speaking.renderer import LONG_WAIT, ClipRenderer
from companion.speech.speaking.roles import SYSTEM

MOST_GUESSES = 150
MOST_SECONDS = 40.0
"""The guesses for one prompt stop after about this much rendering, so that a quiet room costs nothing."""
_LONG_GUESS = 1.5
"""An opening sentence that takes more seconds than this to render has its first clause guessed before it."""
_MOST_PHRASES = 10
_REUSED = 3.0
"""What the rules voice says, such as a card's name, is worth this much more, since it will come up again."""
_NARRATORS = ("rules", "mc", "medium")
"""These roles have lead-ins."""


def guesses(renderer: ClipRenderer, answers: Iterable[LikelyAnswer]) -> Iterator[tuple[Phrase, bool]]:
    """Yield the phrases that are not yet cached, each with whether it may go on the disk before it is said.

    The lead-ins come first, and then the phrases that save the most waiting for the least work.
    """
    planner, prosody = renderer.planner, Prosody(renderer.delivery)
    yield from _lead_ins(renderer, _NARRATORS[:2])
    worth: dict[object, float] = defaultdict(float)
    found: dict[object, tuple[Phrase, bool]] = {}
    for answer in answers:
        for phrase, weight in _needed(planner, prosody.phrases(audible(answer.cues))):
            reuse = _REUSED if phrase.role == "rules" else 1.0
            worth[phrase.rendering] += answer.chance * weight * reuse / planner.cost(phrase)
            found[phrase.rendering] = (phrase, not answer.private)
    yield from _lead_ins(renderer, {phrase.role for phrase, _ in found.values()} & set(_NARRATORS[2:]))
    seconds = 0.0
    for rendering in sorted(worth, key=lambda one: -worth[one])[:MOST_GUESSES]:
        phrase = found[rendering][0]
        if seconds < MOST_SECONDS and _is_kept(renderer, phrase) and (wait := planner.wait_for(phrase)):
            seconds += wait
            yield found[rendering]


def _lead_ins(renderer: ClipRenderer, roles: Iterable[str]) -> Iterator[tuple[Phrase, bool]]:
    """Yield the lead-ins that these roles lack, one of each role in turn. A quick voice needs none."""
    for alike in zip(*map(renderer.lead_ins_for, roles), strict=False):
        for phrase in alike:
            if _is_kept(renderer, phrase) and renderer.planner.wait_for(phrase) > LONG_WAIT / 2:
                yield phrase, True


def _is_kept(renderer: ClipRenderer, phrase: Phrase) -> bool:
    """Say whether a rendering would be cached. The system's voice never is."""
    return renderer.cast.engine_of(phrase.role) != SYSTEM


def _needed(planner: Planner, phrases: Iterable[Phrase]) -> Iterator[tuple[Phrase, float]]:
    """Yield an answer's phrases that could not be rendered with time to spare, weighted by how soon they come."""
    lead = 0.0
    for phrase in islice((phrase for phrase in phrases if phrase.text), _MOST_PHRASES):
        cost, weight = planner.cost(phrase), (1 + lead) ** -1.5
        if not lead and cost > _LONG_GUESS:
            yield planner.split(phrase, _LONG_GUESS, begun=False)[0], weight
        if 2 * cost > lead:
            yield phrase, weight
        else:
            lead -= cost
        lead += length_of(phrase) + phrase.pause
