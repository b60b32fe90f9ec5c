"""People's own words for an option, matched by meaning. When two are close, or the nearest is not near, it asks."""

from collections.abc import Sequence

from companion.core.moves import Standing
from companion.language.grammar import Grammar
from companion.language.reading import Fit, Reading

SURE = 0.55
MAYBE = 0.42
MARGIN = 0.08
UNMISTAKABLE = 0.72
"""What a command needs, and what anything needs to take words away from a template that wanted them."""
_MOST_WORDS = 25


def paraphrased(grammar: Grammar, words: Sequence[str], free: Reading | None) -> Reading | None:
    """`free` is what the words would be otherwise: a question, say, or a personal answer."""
    language = grammar.language
    # The model puts "don't hide" right beside "hide".
    if language.embedder is None or len(words) > _MOST_WORDS or not language.talk.negations.isdisjoint(words):
        return None
    start = language.after_fillers(words)[-1]
    start += next(iter(language.lengths(language.talk.lead_ins, words[start:-1])), 0)
    text = " ".join(language.spellings.get(word, word) for word in words[start:])
    scored = []
    for option in grammar.options:
        if option.phrasing.means and option.standing != Standing.NOT_NOW:
            score = language.embedder.nearness(text, (option.phrasing.label, *option.phrasing.means))
            if score >= UNMISTAKABLE or (option.standing == Standing.ASKED and not free):
                scored.append((score, Reading(option.move, option, Fit.PARAPHRASE)))
    scored.sort(key=lambda pair: -pair[0])
    if not scored or scored[0][0] < MAYBE:
        return None
    score, best = scored[0]
    rival = next((other for near, other in scored[1:2] if score - near < MARGIN), None)
    doubtful = score < SURE or rival is not None or best.option.costly
    return Reading(best.move, best.option, Fit.PARAPHRASE, doubtful=doubtful, rival=rival)
