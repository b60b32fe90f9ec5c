"""Reads YAML files as people really save them, and checks them against a shape. Errors give the file and line.

Every scalar is read as text and the shape decides what it is, so a bare `no` stays a word and no tag builds an object.
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from companion.core.errors import CompanionError
from companion.kit.text.suggestions import nearest
from companion.rulebook.decoding import text_of
from companion.rulebook.yaml_comments import STAND_IN, with_hashes_kept

T = TypeVar("T")
Where = tuple[str, ...]

MOST_BYTES = 4_000_000
MOST_DEPTH = 30
_MOST_REREAD = 500_000
"""The repairs of one file may parse this many lines in all."""
_INDENT = re.compile(r"^[ \t]+")
_PROSE = re.compile(r"""( *(?:- +)?[\w.-]+: +| *- +(?=["']))([^\[{|>&!#].*)""")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Shape(BaseModel):
    """The base of every model of a file. A key that the model does not know is a typing mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class RulebookError(CompanionError):
    def __init__(self, path: Path, line: int | None, problem: str) -> None:
        super().__init__(f"{path}{f', line {line}' if line else ''}: {problem.rstrip('.')}.")


@dataclass
class Document:
    """A parsed YAML file, with the line of each key and item."""

    path: Path
    data: Any = None
    lines: dict[Where, int] = field(default_factory=dict)
    text: str = ""
    """The file as strict YAML, line for line."""

    def fault(self, where: Sequence[object], problem: str) -> RulebookError:
        """Return an error at the line of `where`, or of the nearest key on the way to it."""
        known: Where = ()
        for key in map(str, where):
            known = next((way for way in ((*known, key), (*known, *key.split("."))) if way in self.lines), known)
        return RulebookError(self.path, self.lines.get(known, 1), problem)

    def read_as(self, shape: type[T]) -> T:
        """Return the data as an instance of `shape`, or raise `RulebookError` at the line of the first fault."""
        adapter = TypeAdapter(shape)
        try:
            return adapter.validate_python(self.data)
        except ValidationError as error:
            # A misspelt key is both unknown and missing, and the unknown one has the line.
            first = min(error.errors(), key=lambda found: found["type"] == "missing")
            name = next((key for key in reversed(first["loc"]) if isinstance(key, str)), "the file")
            if first["type"] == "missing":
                problem = f"'{name}' is missing; add it"
            elif first["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
                near = nearest(name, _keys_of(adapter))
                fix = f"the nearest is '{near}'" if near and near != name else "check its spelling and indentation"
                problem = f"'{name}' means nothing here; {fix}"
            else:
                problem = f"'{name}' is wrong: {first['msg'].removeprefix('Value error, ')}"
            raise self.fault(first["loc"], problem) from None


def _keys_of(adapter: TypeAdapter[Any]) -> list[str]:
    """Return every key that the shape has, at any depth."""
    schema = adapter.json_schema()
    return [key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())]


def read_yaml(path: Path, *, keep_case: bool = False, most_bytes: int = MOST_BYTES) -> Document:
    """Read a YAML file. Its keys are put in lower case, unless `keep_case`."""
    return parse_yaml(path, read_text(path, most_bytes), keep_case=keep_case)


def parse_yaml(path: Path, text: str, *, keep_case: bool = False) -> Document:
    """Read `text`, which is the contents of `path`."""
    # Text pasted from a page brings hard spaces and code fences with it.
    text = re.sub(r"(?m)^```\w*$", "", text.replace("\xa0", " "))
    failures = []
    for width in (2, 4, 8) if "\t" in text else (2,):
        lines = [_INDENT.sub(lambda indent: indent[0].expandtabs(width), line) for line in text.split("\n")]  # noqa: B023
        try:
            return _repaired(path, with_hashes_kept(lines), keep_case)
        except yaml.YAMLError as error:
            failures.append(error)
    mark = getattr(failures[0], "problem_mark", None)
    problem = getattr(failures[0], "problem", None) or "it holds characters that are not text"
    raise RulebookError(path, mark and mark.line + 1, f"this is not valid YAML ({problem})")


def _repaired(path: Path, lines: list[str], keep_case: bool) -> Document:
    """Parse the lines, and quote any value that YAML trips on.

    People type `text: She says: run` and `text: "Run," she says`, and mean only words.
    """
    quoted: set[int] = set()
    while True:
        try:
            return _parsed(path, "\n".join(lines), keep_case)
        except yaml.MarkedYAMLError as error:
            at, column = (error.problem_mark.line, error.problem_mark.column) if error.problem_mark else (len(lines), 0)
            found = _PROSE.fullmatch(lines[at]) if at < len(lines) and at not in quoted else None
            if not found or column <= found.end(1) or len(quoted) * len(lines) > _MOST_REREAD:
                raise
            quoted.add(at)
            lines[at] = found[1] + json.dumps(found[2].rstrip(), ensure_ascii=False)


def _parsed(path: Path, text: str, keep_case: bool) -> Document:
    document = Document(path, text=text)
    events = (event for event in yaml.parse(text, _LOADER) if not isinstance(event, _FRAMING))
    first = next(events, None)
    document.data = (_build(document, events, first, (), keep_case) if first else None) or {}
    for extra in events:
        if getattr(extra, "value", None) != "":
            raise RulebookError(path, _line(extra), "a second document starts here; remove the '---'")
    return document


def keyword(word: str) -> str:
    """Normalise a name from a fixed list, however it was typed."""
    return unicodedata.normalize("NFKC", word).casefold().rstrip(".")


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    return text_of(read_bytes(path, most_bytes))


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = b"" if path.stat().st_size > most else file.read(most + 1)
            too_big = max(len(raw), path.stat().st_size) > most
    except OSError as error:
        raise RulebookError(path, None, f"it cannot be read ({error.strerror}); check the name") from None
    if too_big:
        raise RulebookError(path, None, f"it is over {most // 1_000_000} MB; split it")
    return raw


_FRAMING = (yaml.StreamStartEvent, yaml.StreamEndEvent, yaml.DocumentStartEvent, yaml.DocumentEndEvent)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _build(document: Document, events: Iterator[yaml.Event], event: yaml.Event, where: Where, keep_case: bool) -> Any:
    """Return the value that starts at `event`, and note its lines in `document`."""
    document.lines.setdefault(where, _line(event))
    if len(where) > MOST_DEPTH:
        raise RulebookError(document.path, _line(event), f"it is nested more than {MOST_DEPTH} deep; flatten it")
    if isinstance(event, yaml.ScalarEvent):
        if event.anchor or (event.tag or "").startswith("!"):
            mark = "&" if event.anchor else "!"
            raise RulebookError(document.path, _line(event), f"YAML drops a first word with '{mark}'; put it in quotes")
        return event.value.replace(STAND_IN, "#")
    if isinstance(event, yaml.AliasEvent):
        raise RulebookError(document.path, _line(event), "aliases are not read; write the value out, or quote the '*'")
    if isinstance(event, yaml.SequenceStartEvent):
        items: list[Any] = []
        while not isinstance(item := next(events), yaml.SequenceEndEvent):
            items.append(_build(document, events, item, (*where, str(len(items))), keep_case))
        return items
    mapping: dict[str, Any] = {}
    while not isinstance(item := next(events), yaml.MappingEndEvent):
        if not isinstance(item, yaml.ScalarEvent):
            raise RulebookError(document.path, _line(item), "a key must be plain text; put this line in quotes")
        words = item.value.replace(STAND_IN, "#")
        key, value = words if keep_case else words.lower(), next(events)
        if getattr(event, "flow_style", False) and _has_no_colon(document, item, value):
            _rejoin(document, mapping, item, words)
            continue
        if key in mapping:
            raise RulebookError(document.path, _line(item), f"'{key}' is given twice; remove one")
        document.lines[*where, key] = _line(item)
        mapping[key] = _build(document, events, value, (*where, key), keep_case)
    # A key with nothing after it is as good as left out.
    return {key: value for key, value in mapping.items() if value != ""}


def _has_no_colon(document: Document, key: Any, value: Any) -> bool:
    if getattr(value, "value", None) != "" or value.style:
        return False
    return ":" not in document.text[key.end_mark.index : value.end_mark.index]


def _rejoin(document: Document, mapping: dict[str, Any], item: yaml.Event, words: str) -> None:
    """Join words back on to the value before them. In `{label: go in, quietly}`, YAML takes "quietly" for a key."""
    last = next(reversed(mapping), "")
    if not (isinstance(before := mapping.get(last), str) and any(map(str.isalpha, before))):
        raise RulebookError(
            document.path, _line(item), f"'{words}' has no value; give it one, or put the text in quotes"
        )
    mapping[last] = f"{before}, {words}"
