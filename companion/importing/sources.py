"""From a file to a draft. The format is told from what the file holds, and its name only breaks ties."""

import codecs
import re
from pathlib import Path

from bs4.dammit import EncodingDetector

from companion.importing.draft import Draft
from companion.importing.entries import draft_of
from companion.importing.epub import read_epub
from companion.importing.limits import MB, MOST_FILE, MOST_TEXT, Unreadable
from companion.importing.markup import read_html, read_markdown
from companion.importing.pdf import read_pdf
from companion.importing.plain import read_plain
from companion.importing.twine import is_twee, read_twee, read_twine
from companion.rulebook.decoding import text_of
from companion.rulebook.files import RulebookError, read_bytes

_FORMATS = "save the book as PDF, EPUB, HTML, Markdown, Twee or plain text"
_HTML = re.compile(r"\s*(?:<\?xml|<!doctype html|<html|<head|<body)", re.IGNORECASE)
_MARKDOWN = re.compile(r"(?m)^#{1,6} \S|\]\(#|^\*\*\S{1,12}\*\*")


def read_draft(path: Path) -> Draft:
    try:
        draft = _draft(read_bytes(path, MOST_FILE), path.suffix.casefold())
    except Unreadable as error:
        raise RulebookError(path, None, str(error)) from None
    title = draft.title if any(map(str.isalnum, draft.title)) else re.sub(r"[\W_]+", " ", path.stem).strip()
    draft.title = (title.title().replace("'S", "'s") if title.isupper() or title.islower() else title)[
        :100
    ] or "Gamebook"
    return draft


def _draft(raw: bytes, suffix: str) -> Draft:
    if re.search(rb"%PDF-[12]\.", raw[:1024]):
        return draft_of(read_pdf(raw))
    if raw.startswith(b"PK\3\4"):
        return draft_of(read_epub(raw))
    if len(raw) > MOST_TEXT and b"<tw-storydata" not in raw:
        raise Unreadable(f"it is over {MOST_TEXT // MB} MB of text; split it")
    text = text_of(_as_declared(raw))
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


def _as_declared(raw: bytes) -> bytes:
    """A page that is not UTF-8 usually says what it is."""
    try:
        raw.decode()
    except UnicodeDecodeError:
        try:
            name = codecs.lookup(EncodingDetector.find_declared_encoding(raw[:2048], is_html=True) or "").name
            return raw if name in ("iso8859-1", "ascii") or name.startswith("utf") else raw.decode(name).encode()
        except (LookupError, ValueError):
            pass
    return raw
