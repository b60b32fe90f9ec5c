"""The word of an answer, spoken or spelled, with its sound-alikes."""

from companion.games.phasmagraph.book import Vocabulary
from companion.games.phasmagraph.rules import Foul
from companion.kit.text.words import split_words

_MOST_PARTS = 3
"""One word may have this many parts, as "mother-in-law" has."""
_FEWEST_LETTERS = 3
"""So many lone letters among other words spell something: "T as in Tom, O as in orange, M for mother"."""


def tokens_of(text: str) -> list[str]:
    """Return the words of `text` in lower case, with their apostrophes and accents, and with digits spelled out."""
    tokens, end = list[str](), 0
    for word in split_words(text):
        typed = text[word.start : word.end].lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
        if not typed.replace("'", "").isalpha():
            tokens.append(word.text)
        elif word.start >= end:
            tokens.append(typed)
        end = word.end
    return tokens


def word_in(text: str, vocabulary: Vocabulary) -> tuple[tuple[str, ...], bool]:
    """Return what the word may be, likeliest first, and whether it came letter by letter. Raises `Foul`."""
    tokens = tokens_of(text)
    if letters := _spelled(tokens, vocabulary):
        # "See you" may be two words or two letters, and the cards decide.
        unsure = len(tokens) == 2 and all(len(token) > 1 for token in tokens)
        return ((" ".join(tokens), letters) if unsure else (letters,)), True
    tokens = tokens[1:] if len(tokens) > 1 and tokens[0] in vocabulary.articles else tokens
    if not 0 < len(tokens) <= _MOST_PARTS:
        raise Foul("one-word")
    word = " ".join(tokens)
    alike = (other for group in vocabulary.sound_alikes if word.replace("'", "") in group for other in group)
    same = (usual for usual, others in vocabulary.same.items() if word in others)
    return tuple(dict.fromkeys((word, *alike, *same))), False


def _spelled(tokens: list[str], vocabulary: Vocabulary) -> str | None:
    """Return the word that these letters, or names of letters, spell."""
    names = {name: letter for letter, spoken in vocabulary.letters.items() for name in (letter, *spoken)}
    parts = [after if token == "double" else token for token, after in zip(tokens, [*tokens[1:], ""], strict=False)]
    if len(parts) > 1 and all(part in names for part in parts):
        return "".join(names[part] for part in parts)
    if len(letters := [part for part in parts if len(part) == 1]) < _FEWEST_LETTERS:
        return None
    # A recogniser runs some letters together: "TH, I, E, F".
    return "".join(parts if all(len(part) <= 2 for part in parts) else letters)
