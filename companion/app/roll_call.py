"""The players' names, out of a sentence such as "There's three of us: I'm Nadia, and this is Tom and Priya"."""

import re
from collections.abc import Collection, Iterator

from companion.kit.english import capitalised
from companion.kit.numbers import NUMBER_WORDS
from companion.kit.words import plain, words_of

_BETWEEN = re.compile(r"([,.;:!?&+()]|\b(?:and|plus|with)\b)", re.IGNORECASE)
_A_SENTENCE = 3
"""Words of talk. One who begins so much with a capital would have given a name one too."""
_AFTER_A_NAME = ("here", "is", "too", "as", "speaking")


def names_in(text: str, talk: Collection[str]) -> tuple[str, ...]:
    """`talk` holds the words that are no names. Commas keep a name of two words together."""
    chatty = text[:1].isupper() and sum(word in talk and word != "and" for word in words_of(text)) >= _A_SENTENCE
    cased = (chatty or text[1:] != text[1:].lower()) and text != text.upper()
    names, opens = list[str](), True
    for piece in _BETWEEN.split(text):
        if _BETWEEN.fullmatch(piece):
            opens = piece in ".!?"
            continue
        runs = list(_runs(piece.split(), talk, cased=cased, opens=opens))
        names += [" ".join(run) for run in runs] if "," in text else [word for run in runs for word in run]
    return tuple(map(capitalised, names))


def _runs(words: list[str], talk: Collection[str], *, cased: bool, opens: bool) -> Iterator[list[str]]:
    """Among other words, a name has a capital, if the sentence has any. A sentence's first capital tells nothing."""
    chatty = [
        plain(word) in talk or plain(word) in NUMBER_WORDS or (cased and word.islower() and word.endswith("ly"))
        for word in words
    ]
    run: list[str] = []
    for at, word in enumerate(words):
        capital = word[:1].isupper() and not (
            opens and at == 0 and words[1:] and words[1].islower() and words[1] not in _AFTER_A_NAME
        )
        unmarked = cased and not capital and len(words) > 1
        if chatty[at] or unmarked or re.search(r"['\N{RIGHT SINGLE QUOTATION MARK}]s$", word):
            yield from [run] * bool(run)
            run = []
        else:
            run.append(word)
    yield from [run] * bool(run)
