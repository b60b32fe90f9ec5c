"""Holds what each format is first reduced to: lines of clean text, with their links and anchors."""

import re
import unicodedata
from dataclasses import dataclass, field

# Private-use characters, which `cleaned` removes from the book itself, carry a link through the joining of lines.
OPEN, TARGET, CLOSE = "\ue000", "\ue001", "\ue002"
LINK = re.compile(f"{OPEN}([^{OPEN}{TARGET}]*){TARGET}([^{OPEN}{CLOSE}]*){CLOSE}")

_UNPRINTED = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2060\ud800-\uf8ff\ufeff\ufffc-\uffff]"
)
_COMPATIBLE = re.compile(r"[\ufb00-\ufb06\uff01-\uff5e]")
_SENTENCE_END = re.compile(r"[.!?…:][\"'”\u2019»)\]*_]*$")


@dataclass
class Line:
    text: str
    fresh: bool = False
    """Whether a blank line, a gap or a tag parts it from the line before."""
    indented: bool = False
    level: int = 0
    """Its level, if it is marked up as a heading, and otherwise 0."""
    anchors: tuple[str, ...] = ()
    boxes: tuple[int, ...] = ()
    """The serial numbers of the innermost HTML elements that hold it."""

    @property
    def words(self) -> str:
        return unlinked(self.text)


@dataclass
class ExtractedText:
    variants: list[list[Line]]
    """The ways to read the book as lines. A paged book has a second, in which each page is an entry."""
    title: str = ""
    notes: list[str] = field(default_factory=list)


def linked(label: str, target: str) -> str:
    """Return a hyperlink, marked so that `LINK` finds it."""
    return f"{OPEN}{label}{TARGET}{target}{CLOSE}"


def unlinked(text: str) -> str:
    """Return `text` with each marked link reduced to its label."""
    return re.sub(f"[{OPEN}{TARGET}{CLOSE}]", "", LINK.sub(r"\1", text)) if OPEN in text else text


def cleaned(text: str) -> str:
    """Return `text` without ligatures, soft hyphens and other things that a voice would trip on. Spaces are kept."""
    text = _COMPATIBLE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _UNPRINTED.sub("", text))
    text = re.sub(r"\xad(?=[ \t]*(?:\n|$))|[\u2010\u2011]", "-", text).replace("\xad", "")
    return re.sub("[`\N{ACUTE ACCENT}]", "'", text)


def squeezed(text: str) -> str:
    return " ".join(text.split())


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-8:]))
