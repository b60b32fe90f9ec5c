"""Reads Twine stories, as Twee 3 or as Twine 2's HTML.

Passages and links are kept. Macros are reported, and never run.
"""

import html
import json
import re
from collections import Counter
from dataclasses import dataclass

from companion.importing.draft import Draft, entry_of
from companion.importing.extracted_text import cleaned, squeezed
from companion.importing.formats.twine_macros import without_macros
from companion.importing.limits import Unreadable
from companion.importing.parsing.links import links_in
from companion.rulebook.gamebook.book_file import MOST_ENTRIES

_NOT_STORY = frozenset({"script", "stylesheet", "widget", "header", "footer", "startup", "init", "twine.private"})
_SPECIAL = re.compile(
    r"Story(?:Title|Data|Init|Author|Subtitle|Caption|Banner|Menu|Settings|Includes|Interface|Share|DisplayTitle)"
    r"|Passage(?:Ready|Done|Header|Footer)"
)
_HEADER = re.compile(r"(?m)^::[ \t]*((?:\\.|[^\\\[{\n])+)(?:\[([^\]\n]*)\])?.*$")


@dataclass(frozen=True)
class _Passage:
    name: str
    tags: str
    text: str


def is_twee(text: str) -> bool:
    return len(_HEADER.findall(text)) >= 2 and "[[" in text


def read_twee(text: str) -> Draft:
    pieces = _HEADER.split(text)
    passages = [
        _Passage(_name(re.sub(r"\\(.)", r"\1", name)), tags or "", re.sub(r"(?m)^\\::", "::", body))
        for name, tags, body in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    ]
    special = {passage.name: passage.text for passage in passages}
    try:
        data = json.loads(special.get("StoryData", "{}"))
    except (ValueError, RecursionError):
        data = {}
    start = data.get("start") if isinstance(data, dict) else None
    return _draft(_name(special.get("StoryTitle", "")), passages, _name(str(start or "Start")))


def read_twine(markup: str) -> Draft:
    # A published story carries its whole engine, which mentions these tags too.
    stories = list(re.finditer(r"<tw-storydata\s+([^<>]*\b(?:name|startnode)=[^<>]*)>", markup))
    story = next((story for story in stories if "startnode" in story[1]), stories[0] if stories else None)
    about = _attributes(story[1]) if story else {}
    passages, start = [], ""
    for piece in markup[story.end() if story else 0 :].partition("</tw-storydata>")[0].split("<tw-passagedata")[1:]:
        tag, _, text = piece.partition("</tw-passagedata")[0].partition(">")
        given = _attributes(tag)
        passages.append(_Passage(_name(given.get("name", "")), given.get("tags", ""), html.unescape(text)))
        start = passages[-1].name if given.get("pid") == about.get("startnode") else start
    draft = _draft(_name(about.get("name", "")), passages, start)
    others = sum("startnode" in story[1] for story in stories) - 1
    if others > 0:
        draft.notes.append(f"This archive holds {others} more stories. Only the first was imported.")
    return draft


def _attributes(tag: str) -> dict[str, str]:
    found = re.findall(r"""\b(\w{1,20})=(?:"([^"]*)"|'([^']*)')""", tag[:5000])
    return {name: html.unescape(double or single) for name, double, single in found}


def _name(text: str) -> str:
    return squeezed(cleaned(text))[:200]


def _draft(title: str, passages: list[_Passage], start: str) -> Draft:
    if len(passages) > MOST_ENTRIES:
        raise Unreadable(f"it has over {MOST_ENTRIES:,} passages; split it")
    draft, macros, code = Draft(title, {}, numbered=False), Counter[str](), []
    for passage in passages:
        if _SPECIAL.fullmatch(passage.name) or _NOT_STORY.intersection(passage.tags.casefold().split()):
            if passage.name not in ("StoryTitle", "StoryData"):
                code.append(passage.name)
            continue
        paragraphs = without_macros(passage.text, macros)
        if passage.name in draft.entries:
            draft.doubled.append(passage.name)
            draft.set_aside.setdefault(f"{passage.name} again", []).append(squeezed(cleaned(passage.text)))
        elif passage.name:
            found = (links_in(paragraph, (), lambda _, target: _name(target), prose=False) for paragraph in paragraphs)
            draft.entries[passage.name] = entry_of(found)
    if not draft.entries:
        raise Unreadable("I found no entries in it; a Twine story needs at least one passage")
    draft.start = start if start in draft.entries else None
    if macros:
        named = ", ".join(f"{name} ({count})" for name, count in macros.most_common(40))
        draft.notes.append(
            f"Macros left out: {named}. The text and links inside them are all kept, whatever their conditions."
        )
    if code:
        draft.notes.append(f"Special passages left out: {', '.join(code[:20])}.")
    return draft
