"""Writes a draft as YAML that its owner can read and correct."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

import yaml

from companion.importing.draft import Draft
from companion.rulebook.gamebook.book_file import FORMAT, BookFile, Choice, number_of
from companion.rulebook.gamebook.prose import words_in

SCHEMA = "book.schema.json"
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_SCORE = re.compile(
    r"\b(?i:lose|gain|add|deduct|restore|your) (?:[0-9]+ )?(?:points? (?:of|from|to) (?:your )?)?([A-Z]{3,20})\b"
)
_MOST_SCORES = 12


def book_of(draft: Draft, source: str, is_command: Callable[[str], bool]) -> BookFile:
    """Return the book that a draft makes.

    A choice called "help" would hide that command, so it becomes "choose help".
    """

    def safe(choice: Choice) -> Choice:
        return choice.model_copy(update={"label": f"choose {choice.label}"}) if is_command(choice.label) else choice

    entries = {
        id: entry.model_copy(update={"choices": tuple(map(safe, entry.choices))}) for id, entry in draft.entries.items()
    }
    texts = (*draft.introduction, *(text for entry in entries.values() for text in entry.text))
    scores = Counter(
        name.casefold() for text in texts for name in _SCORE.findall(words_in(text) if "<" in text else text)
    )
    return BookFile.model_validate(
        {
            "source": source,
            "start": draft.start,
            "soundscape": "hush",
            "read-choices": False,
            "scores": [name for name, _ in scores.most_common(_MOST_SCORES)],
            "introduction": draft.introduction,
            "entries": entries,
            "set-aside": draft.set_aside,
        }
    )


def book_yaml(book: BookFile) -> str:
    data = {"format": FORMAT, **book.model_dump(mode="json", by_alias=True, exclude_defaults=True)}
    data["entries"] = {_plain(id): _with_plain_numbers(entry) for id, entry in data["entries"].items()}
    return f"# yaml-language-server: $schema={SCHEMA}\n{_yaml(data)}"


def about_yaml(title: str, id: str, source: str) -> str:
    label, name = (" ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)?", text)) for text in (title, id))
    about = {
        "game": "gamebook",
        "version": 1,
        "title": title,
        "phrasing": {"label": label or name, "say": [f"[play|read] ({label or name}|{name})"]},
        "teaser": "A gamebook of your own.",
        "credit": f"Imported from {source}.",
        "licence": "All rights are its author's. This copy is for its owner's own use.",
        "modes": {"reader": {"phrasing": {"label": "read the book"}, "seats": ["Reader"], "most": 8}},
    }
    return _yaml(about)


def _plain(id: str) -> int | str:
    number = number_of(id)
    return id if number is None else number


def _with_plain_numbers(part: dict[str, Any]) -> dict[str, Any]:
    """Turn the targets of choices into integers, so that a person sees `to: 17` and not `to: '17'`."""
    for choice in part.get("choices", ()):
        choice["to"] = _plain(choice["to"])
    for result in part.get("results", {}).values():
        _with_plain_numbers(result)
    return part


def _yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_DUMPER, sort_keys=False, allow_unicode=True, width=116)
