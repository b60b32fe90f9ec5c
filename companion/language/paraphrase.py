"""People's own words for an option, matched by meaning. When two are close, or the nearest is not near, it asks."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from companion.core.moves import Standing
from companion.language.grammar import Grammar
from companion.language.reading import Fit, Reading
from companion.language.words import split_words, words_of

SURE = 0.47
MAYBE = 0.36
MARGIN = 0.06
UNMISTAKABLE = 0.7
"""What a command needs, and what anything needs to take words away from a template that wanted them."""
NEVER = 2.0
WORTH_ASKING = 0.5
_MOST_EXAMPLES = 40
"""More are cards or numbers, which are not paraphrased."""
_MOST_WORDS = 25
_ANYONE = {"he": "it", "she": "it", "him": "it", "her": "it", "hes": "it is", "shes": "it is"}


def paraphrased(grammar: Grammar, words: Sequence[str], least: float = MAYBE) -> Reading | None:
    """`least` is what an answer to the prompt needs."""
    language = grammar.language
    if language.embedder is None or len(words) > _MOST_WORDS or turns_down(grammar, words):
        return None
    negations = language.talk.negations
    start = language.after_fillers(words)[-1]
    start += next(iter(language.lengths(language.talk.lead_ins, words[start:-1])), 0)
    text = " ".join(_ANYONE.get(word) or language.spellings.get(word, word) for word in words[start:])
    # Any one word is a little like any other.
    least = max(least, SURE) if start == len(words) - 1 else least
    scored = []
    for option in grammar.options:
        if option.phrasing.means and option.standing != Standing.NOT_NOW:
            # The model puts "I won't go" right beside "I go", so a negative is compared only with negatives.
            examples = (option.phrasing.label, *option.phrasing.means)
            alike = [e for e in examples if negations.isdisjoint(words_of(e)) == negations.isdisjoint(words)]
            score = language.embedder.belonging(text, alike)
            if score >= (least if option.standing == Standing.ASKED else UNMISTAKABLE):
                scored.append((score, Reading(option.move, option, Fit.PARAPHRASE)))
    if not scored:
        return None
    (score, best), *others = sorted(scored, key=lambda pair: -pair[0])
    rival = next((other for near, other in others[:1] if score - near < MARGIN), None)
    doubtful = score < SURE or rival is not None or best.option.costly or not negations.isdisjoint(words)
    return Reading(best.move, best.option, Fit.PARAPHRASE, doubtful=doubtful, rival=rival)


def nearest_move(grammar: Grammar, text: str, words: Sequence[str]) -> Reading | None:
    """The last resort, and always a question: the legal move, slots and all, whose own sentence is most like this."""
    language = grammar.language
    if language.embedder is None or not 1 < len(words) <= _MOST_WORDS or not language.talk.negations.isdisjoint(words):
        return None
    names = {word for name in grammar.steering.names() for word in words_of(name)}
    named = [word for word in words if word in names]
    offered = (option for option in grammar.options if len(option.examples) <= _MOST_EXAMPLES and not option.move.seat)
    # Two sentences that differ only in who does what are alike to the model, so the names must agree, in order.
    examples = [
        example
        for option in offered
        for example in option.examples
        if [word for word in words_of(example) if word in names] == named
    ]
    said, nearness = _unnamed(text, names), language.embedder.nearness
    score, example = max(((nearness(said, [_unnamed(e, names)]), e) for e in examples), default=(0.0, ""))
    reading = grammar.fitting(example, split_words(example), Fit.EXACT) if score >= WORTH_ASKING else None
    return reading and replace(reading, fit=Fit.PARAPHRASE, doubtful=True, distinctive=False)


def _unnamed(text: str, names: Collection[str]) -> str:
    return " ".join(word for word in words_of(text) if word not in names)


def turns_down(grammar: Grammar, words: Sequence[str]) -> bool:
    """ "Don't hide" says what is not wanted, and nothing of what is."""
    labels = {words_of(option.phrasing.label)[0] for option in grammar.options if option.examples}
    negations = grammar.language.talk.negations
    return any(word in negations and not labels.isdisjoint(words[at + 1 : at + 4]) for at, word in enumerate(words))
