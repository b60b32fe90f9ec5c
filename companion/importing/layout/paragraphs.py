"""Joins wrapped lines into paragraphs, and removes the hyphens that the wrapping left."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from companion.importing.extracted_text import Line, ends_sentence
from companion.importing.parsing.links import DANGLING
from companion.kit.text.english import TENS

_BULLET = re.compile(r"(?:[•·▪◦‣●○■□☐►▶➤]+ ?|[-*+>\u2013] )(?![0-9]{1,4}\W*$)")
_ITEM = re.compile(r"\(?(?:[0-9]{1,2}|[a-h])[.)] [A-Z]")
_KEEP_HYPHEN = frozenset({*TENS, "self", "well", "half", "ill", "ice", "two", "three", "four", "five", "six", "one"})
_ENDINGS = frozenset({"ish", "less", "ness", "ing", "ed", "s", "th", "teen", "ty", "way", "some", "ly", "self"})
_UNWRAPPED = 140
"""Lines as long as this were never wrapped."""


class Unwrapper:
    """Joins lines into paragraphs, guided by the whole book's line length and spellings."""

    def __init__(self, lines: Sequence[Line]) -> None:
        lengths = sorted(len(line.words) for line in lines)
        self._width = lengths[len(lengths) * 9 // 10] if lengths else 0
        self._spellings = Counter(word for line in lines for word in re.findall(r"\w+(?:-\w+)?", line.text.casefold()))

    def paragraphs(self, lines: Iterable[Line]) -> list[str]:
        paragraphs: list[list[str]] = []
        last = None
        for line in lines:
            if not any(map(str.isalnum, line.text)) and (line.fresh or len(line.text) > 2):
                last = None
                continue
            if last is None or self._starts_paragraph(last, line):
                paragraphs.append([_BULLET.sub("", line.text, count=1) if _BULLET.match(line.text) else line.text])
            else:
                paragraphs[-1][-1:] = self._joined(paragraphs[-1][-1], line.text)
            last = line
        return [re.sub(r" (?=[.,;:!?)](?: |$))", "", "".join(pieces)) for pieces in paragraphs]

    def _starts_paragraph(self, last: Line, line: Line) -> bool:
        before, words = last.words, line.words
        if last.level or line.level or _BULLET.match(words):
            return True
        if not ends_sentence(before) and (words[:1].islower() or DANGLING.search(before[-20:]) or before[-1:] == "-"):
            return False
        short = len(before) + len(words.partition(" ")[0]) < 0.75 * min(self._width, _UNWRAPPED)
        # A gap in the middle of a sentence is the end of a page or a column.
        if line.fresh or _ITEM.match(words):
            return (
                ends_sentence(before)
                or (short and not re.match(r"(?i)\((?:turn|go) to", words))
                or self._width >= _UNWRAPPED
            )
        if ends_sentence(before):
            return not words[:1].islower() and (short or line.indented or self._width >= _UNWRAPPED)
        listed = short or bool(re.search(r"[0-9]\)$|[:-] [0-9]+$", before[-8:]))
        return listed and words[:1].isupper() and not words.startswith("I ")

    def _joined(self, before: str, after: str) -> list[str]:
        broken, rest = re.search(r"([^\W\d_]+)-$", before[-40:]), re.match(r"[^\W\d_]+", after)
        if not broken or not rest:
            return [before, after] if re.search(r"\S[-—]$", before[-2:]) else [before, " ", after]
        head, tail = broken[1].casefold(), rest[0].casefold()
        whole, hyphenated = self._spellings[head + tail], self._spellings[f"{head}-{tail}"]
        compound = (head in _KEEP_HYPHEN and tail not in _ENDINGS) or (rest[0].istitle() and not broken[1].isupper())
        keeps = hyphenated > whole or (compound and not whole)
        return [before if keeps else before[:-1], after]
