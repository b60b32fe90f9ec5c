"""Reads a file as a draft. The format is told from what the file holds, and its name only breaks ties."""

import re
from pathlib import Path

from companion.importing.draft import Draft
from companion.importing.entries import draft_of
from companion.importing.formats.epub import read_epub
from companion.importing.formats.markdown import read_markdown
from companion.importing.formats.markup import read_html
from companion.importing.formats.pdf import read_pdf
from companion.importing.formats.plain import read_plain
from companion.importing.formats.twine import is_twee, read_twee, read_twine
from companion.importing.limits import MB, MOST_FILE, MOST_TEXT, Unreadable
from companion.rulebook.decoding import text_of
from companion.rulebook.files import RulebookError, read_bytes

_FORMATS = "save the book as PDF, EPUB, HTML, Markdown, Twee or plain text"
_HTML = re.compile(r"\s*(?:<\?xml|<!doctype html|<html|<head|<body)", re.IGNORECASE)
_MARKDOWN = re.compile(r"(?m)^#{1,6} \S|\]\(#|^\*\*\S{1,12}\*\*")


def read_draft(path: Path) -> Draft:
    raw = read_bytes(path, MOST_FILE)
    try:
        draft = _draft(raw, path.suffix.casefold())
    except Unreadable as error:
        raise RulebookError(path, _line_of(error.near, raw), str(error)) from None
    title = draft.title if any(map(str.isalnum, draft.title)) else re.sub(r"[\W_]+", " ", path.stem).strip()
    if title.isupper() or title.islower():
        title = title.title().replace("'S", "'s")
    draft.title = title[:100] or "Gamebook"
    return draft


def _line_of(words: str | None, raw: bytes) -> int | None:
    """Return the line of a text file that is `words`, but for any marks of a heading."""
    if words is None or len(raw) > MOST_TEXT or raw.startswith((b"%PDF", b"PK")):
        return None
    lines = enumerate(text_of(raw).split("\n"), 1)
    return next((number for number, line in lines if re.sub("<[^<>]*>", "", line).strip("#* \t") == words), None)


def _draft(raw: bytes, suffix: str) -> Draft:
    if re.search(rb"%PDF-[12]\.", raw[:1024]):
        return draft_of(read_pdf(raw))
    if raw.startswith(b"PK\3\4"):
        return draft_of(read_epub(raw))
    if len(raw) > MOST_TEXT and b"<tw-storydata" not in raw:
        raise Unreadable(f"it is over {MOST_TEXT // MB} MB of text; split it")
    text = text_of(raw)
    if not text.strip():
        raise Unreadable("it is empty, so there are no entries in it; check that it is the right file")
    if text.startswith("{\\rtf") or len(re.findall(r"[\x00-\x08\x0e-\x19]", text[:4000])) > 2 + len(text[:4000]) / 50:
        raise Unreadable(f"it is not in a format that I read; {_FORMATS}")
    if "<tw-passagedata" in text:
        return read_twine(text)
    if suffix in (".twee", ".tw", ".twee3") or is_twee(text):
        return read_twee(text)
    if _HTML.match(text) or (suffix in (".html", ".htm", ".xhtml") and re.search(r"</\w+>|<(?i:p|br)>", text)):
        return draft_of(read_html(text))
    if suffix in (".md", ".markdown", ".mdown", ".mkd") or len(_MARKDOWN.findall(text)) >= 2:
        return draft_of(read_markdown(text))
    return draft_of(read_plain(text))
