"""Chooses how much of a sentence to render next, so that the voice starts soon and never runs dry.

The lead is the seconds of sound that are ready and not yet played. Each phrase must be rendered within the lead, and
adds its own length to it. So the first phrases are short, and they grow until they are whole sentences.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import median

from companion.speech.speaking.phrases import Cut, Phrase, cuts_in
from companion.speech.speaking.spoken_form import said_the_same_apart

_CHARACTERS_A_SECOND = 18
"""This is a quick speaker's rate, so that a phrase is never counted on to last longer than it will."""
_PADDING = 0.7
"""An engine also renders about this many seconds of silence around each phrase."""
_FASTEST_RENDERED = 1.3
"""Speech that is faster than this is stretched afterwards, and takes no less time to render."""
_FIRST_COSTS = {"kokoro": 0.45, "piper": 0.1, "system": 0.2}
_REMEMBERED = 9
_MARGIN = 1.35
"""A rendering takes about this much longer when a recognition falls on it."""
_CUT_PENALTY = {Cut.PUNCTUATION: 0.08, Cut.CONJUNCTION: 0.2, Cut.PREPOSITION: 0.35, Cut.OTHER: 0.7}
"""Each kind of cut is as bad as waiting for so many seconds at the start of an answer."""
_GAP_PENALTY = 4.0
"""Waiting is so many times worse once the voice has begun, and twice that again inside a sentence."""


def length_of(phrase: Phrase) -> float:
    """Return about how many seconds a phrase lasts."""
    return len(phrase.text) / _CHARACTERS_A_SECOND / phrase.speed


def _work_in(phrase: Phrase) -> float:
    return _PADDING + len(phrase.text) / _CHARACTERS_A_SECOND / min(phrase.speed, _FASTEST_RENDERED)


@dataclass(frozen=True)
class _Plan:
    """One way of getting part of the way through a sentence."""

    penalty: float
    lead: float
    first_cut: int | None

    def then(self, cut: Cut, more: Phrase, wait: float) -> "_Plan":
        """Return this plan with a cut, and one more phrase that takes `wait` seconds to render."""
        left = self.lead + more.pause - wait
        penalty = self.penalty + _CUT_PENALTY[cut] + 2 * _GAP_PENALTY * max(0.0, -left)
        return _Plan(penalty, max(0.0, left) + length_of(more), self.first_cut)


class Planner:
    def __init__(self, engine_of: Callable[[str], str], is_cached: Callable[[Phrase], bool]) -> None:
        """`engine_of` names the engine that speaks a role."""
        self.may_cut: Callable[[str, str], bool] = said_the_same_apart
        """It says whether the words before a cut and those after it are still said rightly."""
        self._engine_of = engine_of
        self._is_cached = is_cached
        self._costs: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))

    def note(self, phrase: Phrase, seconds: float) -> None:
        """Learn from how long a phrase took to render."""
        self._costs[self._engine_of(phrase.role)].append(seconds / _work_in(phrase))

    def cost(self, phrase: Phrase) -> float:
        """Return the seconds to allow for rendering a phrase. One slow rendering, as when a voice loads, is ignored."""
        engine = self._engine_of(phrase.role)
        return _MARGIN * median([*[_FIRST_COSTS[engine]] * 2, *self._costs[engine].copy()]) * _work_in(phrase)

    def wait_for(self, phrase: Phrase) -> float:
        """Return the seconds to allow until a phrase is ready, which is none if it is cached."""
        return self.cost(phrase) if phrase.text and not self._is_cached(phrase) else 0.0

    def split(self, phrase: Phrase, lead: float, *, begun: bool) -> tuple[Phrase, ...]:
        """Return the phrase whole, or else the part to render now and the rest. `begun` is whether the voice has."""
        if self.wait_for(phrase) <= lead:
            return (phrase,)
        words = phrase.text.split()
        cuts, end = cuts_in(phrase.text), len(words)
        cuts = {at: cut for at, cut in cuts.items() if self.may_cut(" ".join(words[:at]), " ".join(words[at:]))}
        best: dict[int, _Plan] = {}
        for stop in (*cuts, end):
            head = phrase if stop == end else phrase.cut(stop)[0]
            left = lead - self.wait_for(head)
            penalty = max(0.0, -left) * (_GAP_PENALTY if begun else 1)
            plans = [_Plan(penalty, max(0.0, left) + length_of(head), None if stop == end else stop)]
            for start, plan in best.items():
                more = head.cut(start)[1]
                plans.append(plan.then(cuts[start], more, self.wait_for(more) if stop == end else self.cost(more)))
            # Lead is worth having, even where it is not needed yet.
            best[stop] = min(plans, key=lambda plan: plan.penalty - 0.02 * plan.lead)
        at = best[end].first_cut
        return (phrase,) if at is None else phrase.cut(at)

    def shortfall(self, phrases: Iterable[Phrase], lead: float, enough: float) -> float:
        """Return the seconds for which the voice would run dry over these phrases, until its lead is `enough`."""
        waiting, dry = deque(phrases), 0.0
        while waiting and lead < enough:
            lead += waiting[0].pause
            phrase, *rest = self.split(waiting.popleft(), lead, begun=True)
            waiting.extendleft(rest)
            lead -= self.wait_for(phrase)
            dry, lead = dry + max(0.0, -lead), max(0.0, lead) + length_of(phrase)
        return dry
