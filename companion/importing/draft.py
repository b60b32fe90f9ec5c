"""Holds a book as the importer found it, before it is written as YAML."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from companion.importing.limits import MOST_CHOICES
from companion.importing.parsing.labels import labels_for
from companion.importing.parsing.links import Link
from companion.rulebook.gamebook.book_file import Choice, Entry
from companion.rulebook.gamebook.prose import as_text

AFTERWARDS = "after the last entry"
Passage = tuple[str, Sequence[Link]]
"""A paragraph, and the links in it."""


@dataclass
class Draft:
    title: str
    entries: dict[str, Entry]
    start: str | None = None
    introduction: list[str] = field(default_factory=list)
    set_aside: dict[str, list[str]] = field(default_factory=dict)
    doubled: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    numbered: bool = True
    """Whether its entries have numbers, which should run on without a gap."""


def entry_of(passages: Iterable[Passage]) -> Entry:
    """Return the entry that these paragraphs make.

    Links that have words of their own are read out afterwards as choices, since a voice cannot underline them.
    """
    texts, choices, worded = [], {}, False
    for text, links in passages:
        links = links[:MOST_CHOICES]
        for link, label in zip(links, labels_for(text, links), strict=True):
            choices[link.to, label.casefold()] = Choice(to=link.to, label=label)
        worded = worded or any(link.label for link in links)
        if not _is_only_links(text, links):
            texts.append(as_text(text))
    labelled = {to for to, label in choices if label}
    kept = [choice for choice in choices.values() if choice.label or choice.to not in labelled][:MOST_CHOICES]
    return Entry.model_validate({"text": texts, "choices": kept, "read-choices": worded or None})


def _is_only_links(text: str, links: Sequence[Link]) -> bool:
    edges = [0, *(edge for link in links for edge in (link.start, link.end)), len(text)]
    between = " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    words = "".join(letter if letter.isalpha() else " " for letter in between).casefold().split()
    return bool(links) and all(link.label for link in links) and set(words) <= {"or"}
