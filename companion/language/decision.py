"""The one decision about a sentence that the model has read: act on it, ask about it, or let it pass.

The thresholds are probabilities. docs/understanding.md describes them.
"""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.moves import Option
from companion.language.reading import Fit, Reading

ASK = 0.3
"""How likely a meaning must be to be asked about, or if it only gets an answer, to be answered."""
ACT = 0.6
ACT_AT_A_COST = 0.8
PLAIN = 0.9
"""Under this, a move is said back."""
STORY = 0.25
"""While a journal is open, words that are this likely to be story are written, since a lost sentence costs most."""


def decide(meanings: Sequence[Reading], story: Option | None = None) -> Reading | None:
    """Return the reading to act on, or one that is `doubtful` to ask about. `meanings` are the likeliest first."""
    if told := next((one for one in meanings if one.option is story and one.probability >= STORY), None):
        return told
    if not meanings or meanings[0].probability < ASK:
        return None
    best, *others = meanings
    option = best.option
    harmless = option.only_answers or (option.passing and option.is_about_the_scene)
    if harmless or best.probability >= (ACT_AT_A_COST if option.costly or best.corrects else ACT):
        return replace(best, guessed=best.probability < PLAIN and best.fit != Fit.FREE)
    rivals = (one for one in others[:1] if one.probability > best.probability / 2)
    rival = next((one for one in rivals if Fit.FREE not in (one.fit, best.fit) and not one.option.only_answers), None)
    return replace(best, doubtful=True, rival=rival)
