"""Defines `book.yaml`, which holds a gamebook's entries as the importer writes them and the reader plays them.

The docstrings of the models and their fields go into the JSON Schema, where authors see them in their editors.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from companion.kit.dice.sums import MOST_DICE
from companion.rulebook.files import Shape, keyword, read_yaml
from companion.rulebook.gamebook.prose import Prose
from companion.rulebook.gamebook.sheet_phrases import Conditions, Effects, bare_name
from companion.rulebook.lines import Texts
from companion.rulebook.templates import parse_template

FORMAT = 1
MOST_BYTES = 48_000_000
MOST_ENTRIES = 10_000

Band = Literal["best", "middling", "bust"]
Keyword = Annotated[str, AfterValidator(keyword)]


def _templates(templates: tuple[str, ...]) -> tuple[str, ...]:
    for template in templates:
        parse_template(template)
    return templates


def _by_bare_name(scores: dict[str, int]) -> dict[str, int]:
    return _renamed(scores, bare_name)


def _renamed(mapping: dict[str, Any], plain: Callable[[str], str]) -> dict[str, Any]:
    renamed = {}
    for key, value in mapping.items():
        if plain(key) in renamed:
            raise ValueError(f"'{key}' is given twice; remove one")
        renamed[plain(key)] = value
    return renamed


class _Part(Shape):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, value: Any) -> Any:
        """Normalise the keys. The file is read with its case kept, for the sake of entries that have names."""
        if isinstance(value, dict):
            return _renamed(value, lambda key: key.lower().replace("_", "-"))
        return cls._shorthand(value)

    @classmethod
    def _shorthand(cls, value: Any) -> Any:
        return value


class Choice(_Part):
    """A way on from an entry."""

    to: str
    """The entry that it leads to."""
    label: str = ""
    """What it is called, and a way of saying it."""
    say: Annotated[Texts, AfterValidator(_templates)] = ()
    """Other ways of saying it, as templates: (this|that) [optional]."""
    when: Conditions = Field(default=(), alias="if")
    """It is open only if all of these hold: has lantern, not visited 7, nerve at least 3, card is red."""
    do: Effects = ()
    """What taking it does: take lantern, drop lantern, gain 2 nerve, lose 2 nerve, set nerve to 6."""

    @classmethod
    def _shorthand(cls, value: Any) -> Any:
        return {"to": value} if isinstance(value, str) else value


class Section(_Part):
    """Text, and where it leads."""

    text: Prose = ()
    """Paragraphs. They may hold direction: <pause>, <sound knock>, <ghost>another voice</ghost>."""
    choices: tuple[Choice, ...] = ()
    """What the reader may do next."""

    @classmethod
    def _shorthand(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str | list) else value


class Entry(Section):
    """An entry with no way on is an ending."""

    voice: Keyword | None = None
    """Who reads it, in place of the book's voice."""
    soundscape: Keyword | None = None
    """What is heard from here on."""
    do: Effects = ()
    """What arriving here does: take lantern, drop lantern, gain 2 nerve, lose 2 nerve, set nerve to 6."""
    roll: Annotated[int, Field(ge=1, le=MOST_DICE)] | None = None
    """This many dice decide among the outcomes."""
    draw: bool = False
    """A card decides among the outcomes."""
    outcomes: tuple[Choice, ...] = ()
    """After the roll or the draw, the first whose conditions hold is taken."""
    read_choices: bool | None = None
    """This overrides the book's read-choices."""
    tags: Texts = ()
    """Themes, from about.yaml, that a table may rule out."""
    instead: Prose = ()
    """What such a table hears."""
    aloud: Prose = ()
    """In the MC's book of Murderous Ghosts, this is read to the table. The text is for the MC alone."""
    results: dict[Band, Section] = Field(default_factory=dict)
    """In the explorer's book of Murderous Ghosts, this is what follows each result of the draw."""
    ending: Literal["escaped", "at-rest", "murdered", "lost", "stopped"] | None = None
    """In the explorer's book of Murderous Ghosts, the game ends here, in this way."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.tags and not self.instead:
            raise ValueError("a tagged entry needs a substitute under 'instead'")
        if self.outcomes and (self.choices or bool(self.roll) == self.draw):
            raise ValueError("outcomes go with one of 'roll' and 'draw', and with no choices")
        if self.outcomes and self.outcomes[-1].when:
            raise ValueError("the last outcome must have no 'if', so that there is always a way on")
        return self

    @property
    def ways(self) -> tuple[Choice, ...]:
        """Every choice and outcome that leads on from this entry."""
        return (*self.choices, *self.outcomes, *(way for result in self.results.values() for way in result.choices))


class BookFile(_Part):
    """A gamebook for Tabletop Companion."""

    format: int = FORMAT
    """The version of this format."""
    source: str | None = None
    """The file that it was imported from."""
    start: str | None = None
    """Where play begins. By default, the first entry."""
    voice: Keyword = "mc"
    """Who reads it: a role in the cast."""
    soundscape: Keyword | None = None
    """What is heard under the voice."""
    read_choices: bool = True
    """The choices' labels are read after the text. False suits a text that gives them itself."""
    sheet: Annotated[dict[str, Annotated[int, Field(ge=0)]], AfterValidator(_by_bare_name)] = Field(
        default_factory=dict
    )
    """The scores that the reader starts with."""
    carrying: Texts = ()
    """The things that the reader starts with."""
    scores: Texts = ()
    """The names of other scores, so that they are heard well."""
    introduction: Prose = ()
    """This is read at the start if it is short, and otherwise on request."""
    entries: Annotated[dict[str, Entry], Field(min_length=1)]
    """The entries, by number or by name."""
    set_aside: dict[str, Texts] = Field(default_factory=dict)
    """Text that the importer could not place. It is never read."""

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {id.casefold(): id for id in self.entries}

    def find(self, name: str) -> str | None:
        """Return the id of the entry of this name, however it is capitalised."""
        return name if name in self.entries else self._ids.get(name.casefold())

    @cached_property
    def first(self) -> str:
        return self.find(self.start or "") or next(iter(self.entries))

    @cached_property
    def links(self) -> dict[str, list[str]]:
        """The entries that each entry's working links lead to."""
        found = {id: (self.find(way.to) for way in entry.ways) for id, entry in self.entries.items()}
        return {id: list(dict.fromkeys(filter(None, targets))) for id, targets in found.items()}

    def dead_links(self) -> list[tuple[str, str]]:
        dead = ((id, way.to) for id, entry in self.entries.items() for way in entry.ways if not self.find(way.to))
        return list(dict.fromkeys(dead))

    def unreachable(self) -> list[str]:
        reached = reached_from([self.first], self.links)
        return [id for id in self.entries if id not in reached]

    @cached_property
    def endless(self) -> frozenset[str]:
        """The entries from which no ending can be reached."""
        sources = defaultdict(list)
        for id, targets in self.links.items():
            for target in targets:
                sources[target].append(id)
        return frozenset(self.entries) - reached_from((id for id, to in self.links.items() if not to), sources)


def reached_from(starts: Iterable[str], links: Mapping[str, list[str]]) -> set[str]:
    reached = set(starts)
    stack = list(reached)
    while stack:
        fresh = set(links.get(stack.pop(), ())) - reached
        reached |= fresh
        stack += fresh
    return reached


def number_of(id: str) -> int | None:
    """Return an entry's number, if it has one that can be said."""
    return int(id) if id.isascii() and id.isdecimal() and len(id) <= 4 and id == str(int(id)) else None


def read_gamebook(path: Path) -> BookFile:
    document = read_yaml(path, keep_case=True, most_bytes=MOST_BYTES)
    version = str(document.data.get("format", FORMAT)) if isinstance(document.data, dict) else ""
    if (number_of(version) or 0) > FORMAT:
        raise document.fault(["format"], f"it is in format {version}, and I read {FORMAT}; update the companion")
    book = document.read_as(BookFile)
    if len(book.entries) > MOST_ENTRIES:
        past = list(book.entries)[MOST_ENTRIES]
        raise document.fault(["entries", past], f"it has over {MOST_ENTRIES:,} entries; split it before entry {past}")
    if book.start and not book.find(book.start):
        raise document.fault(["start"], f"it starts at '{book.start}', which does not exist; add or rename it")
    return book


def schema() -> dict[str, Any]:
    """Return the JSON Schema for editors, loosened because they read `17` as a number and see the shorthands."""
    whole = BookFile.model_json_schema()
    texts = {"type": "array", "items": {"type": ["string", "number"]}}

    def loosened(field: dict[str, Any]) -> dict[str, Any]:
        kind = next(iter(field.pop("anyOf", [{}]))) | field
        if kind.get("items") == {"type": "string"}:
            kind |= texts | {"type": ["array", "string"]}
        elif kind["type"] == "string":
            kind["type"] = ["string", "number"]
        return {key: value for key, value in kind.items() if key not in ("title", "default")}

    for part in (whole, *whole["$defs"].values()):
        part["properties"] = {name: loosened(field) for name, field in part["properties"].items()}
    whole["$defs"]["Choice"]["type"] = ["object", "string", "integer"]
    for name in ("Entry", "Section"):
        whole["$defs"][name] |= texts | {"type": ["object", "string", "array"]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **whole}
