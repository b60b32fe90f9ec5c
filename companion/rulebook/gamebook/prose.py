"""Handles a book's paragraphs. Direction counts in them, and every other bracket and brace is only text."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from companion.core.cues import Cue
from companion.kit.text.line_breaks import joined
from companion.rulebook.direction import Part, directed
from companion.rulebook.lines import Texts

_DIRECTION = r"</?[a-z][a-z-]*>|<(?:pause|sound|beat) +[^<>]+>"
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}


def as_text(paragraph: str) -> str:
    """Escape a paragraph, so that nothing in it is taken for direction."""
    paragraph = re.sub(r"&(?=(?:lt|gt|amp);)", "&amp;", paragraph)
    return re.sub("<(?=[a-z/])", "&lt;", paragraph)


def as_wording(paragraph: str) -> str:
    """Escape the angle brackets that are not direction, so that `directed` accepts the paragraph."""
    return re.sub(f"{_DIRECTION}|[<>]", lambda found: {"<": "&lt;", ">": "&gt;"}.get(found[0], found[0]), paragraph)


def parts_of(paragraph: str) -> list[Part]:
    """Split a paragraph into parts at its direction. Raises `ValueError` for a malformed tag."""
    parts = directed(as_wording(paragraph))
    return [replace(part, text=re.sub("&(?:lt|gt|amp);", lambda e: _ENTITIES[e[0]], part.text)) for part in parts]


def words_in(paragraph: str) -> str:
    return " ".join(part.text for part in parts_of(paragraph) if part.text)


def cues_of(id: str, paragraphs: Iterable[str], voice: str) -> list[Cue]:
    """Return the cues that read these paragraphs. Each paragraph's id is `id`, a dot, and its number."""
    return [part.cue(f"{id}.{at}", voice) for at, paragraph in enumerate(paragraphs, 1) for part in parts_of(paragraph)]


def _paragraphs(texts: tuple[str, ...]) -> tuple[str, ...]:
    paragraphs = tuple(joined(p) for text in texts for p in re.split(r"\n[ \t]*\n", text) if p.strip())
    for paragraph in paragraphs:
        if "<" in paragraph:
            parts_of(paragraph)
    return paragraphs


def _rejoined(texts: object) -> object:
    """Turn one-key mappings back into text, since YAML takes `- She says: run` for a key and its value."""
    if not isinstance(texts, list):
        return texts
    pairs = (next(iter(text.items())) if isinstance(text, dict) and len(text) == 1 else None for text in texts)
    return [
        ": ".join(pair) if pair and isinstance(pair[1], str) else text for pair, text in zip(pairs, texts, strict=True)
    ]


Prose = Annotated[Texts, BeforeValidator(_rejoined), AfterValidator(_paragraphs)]
