"""Tells a `#` in somebody's words from one that starts a comment. YAML takes both for a comment."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import yaml

STAND_IN = "\ufdd0"
"""This replaces a `#` that is text while YAML is parsed. Unicode reserves it for such uses, so no file has it."""

_LINE = re.compile(r"""(?P<dashes> *(?:- +)*)(?P<key>(?:[\w][\w.' -]*|"[^"]*"|'[^']*'):(?: +|$))?(?P<rest>.*)""")
_HASH = re.compile(r"(?:^|(?<=[ \t]))#")
_NO_WORDS = re.compile(
    r"""(?i)[-+0-9.]+|true|false|yes|no|on|off|"(?:[^"\\]|\\.)*"|'.*'|[\[{].*[\]}]|[|>][-+0-9]*|[\[{]"""
)
_FINISHED = re.compile(r"""[.!?…]["'”\u2019)>]*$""")


class _Cut(NamedTuple):
    """A line, split at the first `#` that YAML would take for a comment."""

    words: str
    gap: int
    after: str


def with_hashes_kept(lines: Sequence[str]) -> list[str]:
    """Return the lines, with `STAND_IN` for each `#` that is plainly part of the words, as in "room #4"."""
    return [
        line.replace("#", STAND_IN) if "#" in line and _is_text(lines, at) else line for at, line in enumerate(lines)
    ]


def doubtful_hashes(text: str) -> Iterator[tuple[int, str]]:
    """Yield the number and the words of each line that stops at a `#` in what may be the middle of a sentence."""
    lines = with_hashes_kept(text.split("\n"))
    doubts = [
        (at, cut.words) for at, line in enumerate(lines) if "#" in line and (cut := _cut(line)) and _is_doubtful(cut)
    ]
    try:
        # Inside quotes or a block of text, a `#` is safe.
        scalars = [t for t in yaml.scan("\n".join(lines)) if isinstance(t, yaml.ScalarToken)] if doubts else []
    except yaml.YAMLError:
        ends = set(range(len(lines)))
    else:
        ends = {token.end_mark.line for token in scalars if token.plain}
    yield from ((at + 1, words) for at, words in doubts if at in ends)


def _is_doubtful(cut: _Cut) -> bool:
    return cut.gap == 1 and " " in cut.words and cut.words[0] not in "\"'" and not _FINISHED.search(cut.words)


def _parts(line: str) -> re.Match[str]:
    found = _LINE.match(line)
    assert found
    return found


def _cut(line: str) -> _Cut | None:
    rest = _parts(line)["rest"]
    if not (found := _HASH.search(rest)):
        return None
    before = rest[: found.start()]
    words = before.rstrip()
    return None if _NO_WORDS.fullmatch(words) else _Cut(words, len(before) - len(words), rest[found.end() :])


def _is_text(lines: Sequence[str], at: int) -> bool:
    if not (cut := _cut(lines[at])):
        return False
    if cut.after[:1].isdecimal():
        return bool(cut.words) or _opens_words(lines, at)
    first_letter = next(filter(str.isalpha, re.sub("<[^<>]*>", "", cut.words)), "")
    if cut.gap != 1 or " " not in cut.words or not first_letter.isupper():
        return False
    goes_on = not _FINISHED.search(cut.words) and bool(_FINISHED.search(cut.after.rstrip()))
    return cut.after[:1].isalpha() or (goes_on and not cut.after.lstrip()[:1].isupper())


def _opens_words(lines: Sequence[str], at: int) -> bool:
    """Say whether "#4", with nothing before it, starts a value or carries on the sentence of the line above."""
    line = _parts(lines[at])
    depth = len(line["dashes"])
    if line["key"] or line["dashes"].strip():
        below = next((_parts(one) for one in lines[at + 1 : at + 50] if one.strip()[:1] not in ("", "#")), None)
        # Whatever is nested below is the value, and so this is a comment.
        return below is None or len(below["dashes"]) <= depth - (not line["key"] and not below["dashes"].strip())
    above = _parts(lines[at - 1]) if at else None
    if not (above and re.fullmatch(r"[^#\[{]* [^#]*[^\W\d_],?", above["rest"])):
        return False
    return depth > len(above["dashes"]) if above["key"] else depth >= len(above["dashes"]) > 0
