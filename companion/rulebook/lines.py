"""Defines the shape of spoken lines in YAML, and turns a line into cues."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from companion.core.cues import Cue
from companion.kit.chance import fraction
from companion.kit.text.english import capitalised
from companion.rulebook.copies import read_completed
from companion.rulebook.direction import directed
from companion.rulebook.files import Document, Shape

# A slot is a bare name, so a line can reach no attribute and call nothing. `{Name}` capitalises `{name}`.
SLOT = re.compile(r"\{([A-Za-z_]+)\}")

Texts = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Line(Shape):
    say: Annotated[Texts, Field(min_length=1)]
    """The wordings, which are dealt without repeats."""
    voice: str | None = None
    tags: Texts = ()
    instead: Texts = ()
    """What a table that has ruled out one of the tags hears."""
    fixed: bool = False
    """Whether it is part of how the game is played, like a ritual's words, so that the X card does not strike it."""
    by_phone: str | None = None
    """What a table hears in its place when everybody has a phone. If it is empty, the line is then left out."""

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, value: Any) -> Any:
        return {"say": value} if isinstance(value, str | list) else value

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.tags and not self.instead:
            raise ValueError("a tagged line needs a substitute under 'instead'")
        for wording in self.wordings:
            if not wording.strip():
                raise ValueError("a wording is empty")
            for part in directed(wording):
                if stray := re.search(r"[{}]", SLOT.sub("", part.text)):
                    raise ValueError(f"a stray '{stray[0]}'; a slot looks like {{name}}")
        return self

    @property
    def wordings(self) -> tuple[str, ...]:
        """Every way in which the line may be said."""
        return self.say + self.instead + ((self.by_phone,) if self.by_phone else ())

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset(name.lower() for wording in self.wordings for name in SLOT.findall(wording))


def flattened(tree: Any, prefix: str = "") -> Any:
    """Return nested groups of lines as one mapping, with their keys joined by dots."""
    if not isinstance(tree, dict):
        return tree
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        is_group = isinstance(value, dict) and "say" not in value
        flat.update(flattened(value, f"{prefix}{key}.") if is_group else {prefix + key: value})
    return flat


Lines = Annotated[dict[str, Line], BeforeValidator(flattened)]
"""Lines by id. Nested keys are joined with dots."""


class LinesFile(Shape):
    voice: str
    lines: Lines


def read_lines(path: Path, slots: Collection[str] | None = None) -> dict[str, Line]:
    """Return a file's lines by id. If `slots` is given, a line that uses any other slot is an error."""
    document = read_completed(path)
    file = document.read_as(LinesFile)
    if slots is not None:
        check_slots(document, {("lines", id): line for id, line in file.lines.items()}, slots)
    return {id: line.model_copy(update={"voice": line.voice or file.voice}) for id, line in file.lines.items()}


def check_slots(document: Document, lines: Mapping[tuple[str, ...], Line], slots: Collection[str]) -> None:
    for where, line in lines.items():
        if unknown := line.slots - set(slots):
            raise document.fault(where, f"nothing fills {{{min(unknown)}}}; use one of {', '.join(sorted(slots))}")


def fill(template: str, slots: Mapping[str, object]) -> str:
    def value(found: re.Match[str]) -> str:
        text = str(slots[found[1].lower()])
        return capitalised(text) if found[1][0].isupper() else text

    return SLOT.sub(value, template)


@dataclass
class Teller:
    """Deals the wordings of lines.

    `told` counts each line's uses. It belongs in the game's state, and survives rewording.
    """

    lines: Mapping[str, Line]
    told: dict[str, int] = field(default_factory=dict)
    seed: int | None = None
    """The seed chooses which wording each line starts at. With none, they start at the first."""
    ruled_out: Collection[str] = ()
    recast: Mapping[str, str] = field(default_factory=dict)

    def say(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        """Return the cues of a line's next wording, with its slots filled, and count the use."""
        line = self.lines[id]
        wordings = self._wordings(line)
        first = 0 if self.seed is None or len(wordings) == 1 else int(fraction(self.seed, id) * len(wordings))
        count = self.told.get(id, 0)
        self.told[id] = count + 1
        tagged = bool(line.tags) and wordings is line.say
        substitute = directed(line.instead[count % len(line.instead)]) if tagged else ()
        by_phone = line.by_phone and " ".join(fill(part.text, slots) for part in directed(line.by_phone))
        # Direction is read before slots are filled, so that a player's words are never taken for markup.
        return tuple(
            Cue(
                id,
                fill(part.text, slots),
                self.recast.get(voice := part.voice or line.voice or "mc", voice),
                pause=part.pause,
                sound=part.sound,
                pace=part.pace,
                beat=part.beat,
                tags=line.tags if tagged else (),
                fixed=line.fixed,
                instead="" if at else " ".join(fill(other.text, slots) for other in substitute),
                quote=str(slots["words"]) if "{words}" in part.text.lower() else "",
                by_phone="" if at and by_phone else by_phone,
            )
            for at, part in enumerate(directed(wordings[(first + count) % len(wordings)]))
        )

    def is_spent(self, id: str) -> bool:
        """Say whether every wording of a line has been heard."""
        return self.told.get(id, 0) >= len(self._wordings(self.lines[id]))

    def _wordings(self, line: Line) -> tuple[str, ...]:
        return line.instead if any(tag in self.ruled_out for tag in line.tags) else line.say
