"""Reads HTML. Tags are read as a stream, since old pages seldom close them. Nothing is run or fetched."""

import posixpath
import re
from html.parser import HTMLParser
from itertools import count
from urllib.parse import unquote

from companion.importing.extracted_text import ExtractedText, Line, cleaned, linked, squeezed
from companion.importing.limits import MOST_NESTING, Unreadable


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


_VOID = _tags("area base br col embed hr img input link meta source track wbr")
_BOXES = _tags("div section article main body aside")
_LOOSE = _tags("p li dt dd tr td th option h1 h2 h3 h4 h5 h6")
"""These are often left open, and never hold their own kind."""
_BLOCKS = (_BOXES | _LOOSE | _tags("ul ol dl table blockquote pre center hr header footer figure")) - {"td", "th"}
_UNREAD = _tags("nav footer template noscript svg select textarea iframe object rt figcaption")
_UNREAD_KINDS = re.compile(
    r"\b(?:(?:doc-)?page-?(?:break|num(?:ber)?|no)|(?:doc-)?toc|navigation|navbar|noteref|nodisplay|pg-boilerplate)\b"
)
_SCRIPTS = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style)\b(?![^<>]{0,300}/>).*?(?:</\1\s*>|\Z)", re.IGNORECASE | re.DOTALL
)
_TAG_OR_NOT = re.compile(r"""(</?[a-zA-Z][^<>"']*+(?:(?:"[^"]*+"|'[^'<>]*+')[^<>"']*+){0,60}+>)|(<[!?][^<>]*+>)|<""")
_serial = count()


def without_scripts(markup: str) -> str:
    return _SCRIPTS.sub("", markup)


def well_formed(markup: str) -> str:
    """Escape each `<` that never closes, because Python's parser takes quadratic time over those."""
    return _TAG_OR_NOT.sub(lambda found: found[1] or ("" if found[2] else "&lt;"), without_scripts(markup))


def read_html(markup: str, name: str = "") -> ExtractedText:
    """Extract the text of an HTML file. `name` is the file's own, within a book that has several."""
    page = _Page(name)
    page.feed(well_formed(markup))
    page.close()
    page.end_line()
    return ExtractedText([page.lines], squeezed(page.title))


class _Page(HTMLParser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.title = ""
        self._name = name
        self._open: list[tuple[str, int]] = []
        self._unread_from: int | None = None
        self._pieces: list[str] = []
        self._anchors = [f"{name}#"]
        self._link: tuple[str, int] | None = None
        self._fresh, self._level, self._verbatim = True, 0, False
        self._lists: list[int | None] = []
        self._item = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag in _LOOSE and self._open and self._open[-1][0] == tag:
            self.handle_endtag(tag)
        if tag in _BLOCKS or tag == "br":
            self.end_line(fresh=tag != "br" or not self._has_words)
        if tag not in _VOID:
            self._push(tag, " ".join(given.get(key, "") for key in ("class", "id", "role", "epub:type")).casefold())
        if self._unread_from is not None:
            return
        self._anchors += [f"{self._name}#{given[key]}" for key in ("id", "name") if given.get(key)]
        self._level = int(tag[1]) if re.fullmatch("h[1-6]", tag) else self._level
        self._verbatim = self._verbatim or tag == "pre"
        if tag in ("td", "th"):
            self._pieces.append(" ")
        elif tag == "a" and "href" in given:
            self._end_link()
            self._link = (self._target(given["href"]), len(self._pieces))
        elif tag in ("ol", "ul", "li"):
            self._count_items(tag, given)

    def _count_items(self, tag: str, given: dict[str, str]) -> None:
        """Number the items of an ordered list, since a whole book may be one such list."""
        number = given.get("value" if tag == "li" else "start", "")
        stated = int(number) if re.fullmatch("[0-9]{1,4}", number) else None
        if tag != "li":
            self._lists.append((stated or 1) if tag == "ol" else None)
        elif self._lists and (counted := self._lists[-1]) is not None:
            self._lists[-1] = (stated or counted) + 1
            self._item = f"{stated or counted}. " if len(self._lists) == 1 else ""

    def _push(self, tag: str, kinds: str) -> None:
        if len(self._open) >= MOST_NESTING:
            raise Unreadable(f"its tags are nested more than {MOST_NESTING:,} deep; save it as plain text")
        unread = (tag in _UNREAD and not re.search("choice|option", kinds)) or _UNREAD_KINDS.search(kinds)
        if unread and self._unread_from is None and tag not in ("html", "body"):
            self._unread_from = len(self._open)
        self._open.append((tag, next(_serial)))

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self._end_link()
        if tag in _BLOCKS:
            self.end_line()
            self._level = 0 if tag[1:].isdecimal() else self._level
            self._verbatim = self._verbatim and tag != "pre"
        if tag in ("ol", "ul") and self._unread_from is None:
            self._lists[-1:] = []
        depths = range(len(self._open) - 1, max(-1, len(self._open) - 100), -1)
        if (depth := next((depth for depth in depths if self._open[depth][0] == tag), None)) is not None:
            del self._open[depth:]
            self._unread_from = None if (self._unread_from or 0) >= depth else self._unread_from

    def handle_data(self, data: str) -> None:
        if self._open and self._open[-1][0] == "title":
            self.title = self.title or cleaned(data)
        elif self._unread_from is None:
            first, *others = cleaned(data).split("\n") if self._verbatim else [cleaned(data)]
            self._pieces.append(first)
            for other in others:
                self.end_line(fresh=not self._has_words)
                self._pieces.append(other)

    @property
    def _has_words(self) -> bool:
        return any(piece.strip() for piece in self._pieces)

    def _target(self, href: str) -> str:
        """Return a link's target as `file#fragment`, or an empty string if it leaves the book."""
        file, _, fragment = (squeezed(cleaned(unquote(part))) for part in href.partition("#"))
        if re.match(r"[a-zA-Z][\w+.-]*:|//", file) or not (file or fragment):
            return ""
        inside = posixpath.normpath(posixpath.join(posixpath.dirname(self._name), file)) if file else self._name
        return f"{inside if self._name or not fragment else ''}#{fragment}"

    def _end_link(self) -> None:
        if self._link and self._link[0] and (label := "".join(self._pieces[self._link[1] :])).strip():
            is_footnote = any(tag == "sup" for tag, _ in self._open[-3:])
            spaces = (" " * label[0].isspace(), " " * label[-1].isspace())
            self._pieces[self._link[1] :] = [
                spaces[0],
                "" if is_footnote else linked(squeezed(label), self._link[0]),
                spaces[1],
            ]
        self._link = None

    def end_line(self, *, fresh: bool = True) -> None:
        target = self._link[0] if self._link else None
        self._end_link()
        if text := squeezed("".join(self._pieces)):
            boxes = tuple(serial for tag, serial in self._open[-12:] if tag in _BOXES)
            self.lines.append(Line(self._item + text, self._fresh, False, self._level, tuple(self._anchors), boxes))
            self._anchors, self._item, self._fresh = [], "", fresh
        self._fresh = self._fresh or fresh
        self._pieces, self._link = [], (target, 0) if target and not (text and fresh) else None
