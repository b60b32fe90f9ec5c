"""Checks that every rulebook needs: those of `companion check`, and whether a saved game still fits its book."""

from collections.abc import Collection, Iterator, Mapping

from companion.core.errors import CompanionError
from companion.rulebook.direction import directed
from companion.rulebook.length_limits import MOST_SENTENCE_WORDS, MOST_WORDS, sentences_of
from companion.rulebook.lines import Line


def line_faults(lines: Mapping[str, Line], themes: Collection[str]) -> Iterator[str]:
    """Yield a sentence for each line that has an unknown theme, or is too long to take in by ear."""
    for id, line in lines.items():
        for tag in (tag for tag in line.tags if tag not in themes):
            yield f"The line '{id}' has a tag, '{tag}', that is no theme in about.yaml."
        for wording in line.wordings:
            text = " ".join(part.text for part in directed(wording))
            if len(text.split()) > MOST_WORDS:
                yield f"The line '{id}' is too long for the ear: it has more than {MOST_WORDS} words."
            elif any(len(sentence.split()) > MOST_SENTENCE_WORDS for sentence in sentences_of(text)):
                yield f"The line '{id}' has a sentence of more than {MOST_SENTENCE_WORDS} words."


def require_in_book(id: str, known: Collection[str], use: str) -> None:
    """Raise an error if a saved game needs what its rulebook has lost. `use` is such as "This game stands at"."""
    if id not in known:
        raise CompanionError(f"{use} '{id}', which its rulebook has lost; put it back to go on.")
