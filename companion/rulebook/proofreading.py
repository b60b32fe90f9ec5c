"""What `companion check` finds in any game's lines."""

from collections.abc import Collection, Iterator, Mapping

from companion.rulebook.direction import directed
from companion.rulebook.ear import MOST_SENTENCE_WORDS, MOST_WORDS, sentences_of
from companion.rulebook.lines import Line


def line_faults(lines: Mapping[str, Line], themes: Collection[str]) -> Iterator[str]:
    for id, line in lines.items():
        for tag in (tag for tag in line.tags if tag not in themes):
            yield f"The line '{id}' has a tag, '{tag}', that is no theme in about.yaml."
        for wording in line.say + line.instead:
            text = " ".join(part.text for part in directed(wording))
            if len(text.split()) > MOST_WORDS:
                yield f"The line '{id}' is too long for the ear: it has more than {MOST_WORDS} words."
            elif any(len(sentence.split()) > MOST_SENTENCE_WORDS for sentence in sentences_of(text)):
                yield f"The line '{id}' has a sentence of more than {MOST_SENTENCE_WORDS} words."
