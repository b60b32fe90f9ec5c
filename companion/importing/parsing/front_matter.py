"""Separates a book's title and introduction from its table of contents."""

import re
from collections.abc import Sequence

from companion.importing.extracted_text import LINK, OPEN, Line, ends_sentence
from companion.importing.parsing.headings import LEADERS

_CONTENTS = re.compile(r"\W*(?:table of )?contents\W*", re.IGNORECASE)


def title_and_introduction(lines: Sequence[Line]) -> tuple[str, list[Line]]:
    """Return the title, and the lines of the introduction without its table of contents."""
    kept: list[Line] = []
    in_contents = False
    for at, line in enumerate(lines):
        words = line.words
        only_links = OPEN in line.text and not any(map(str.isalpha, LINK.sub("", line.text)))
        listed = len(words) < 70 and not line.level and (words[-1].isdecimal() or not ends_sentence(words))
        following = lines[at + 1] if at + 1 < len(lines) else line
        wrapped = len(words.split()) > 7 and not words[-1].isdecimal() and not following.fresh
        wrapped = wrapped and (following.words[:1].islower() or bool(re.search(r"[a-z]{3}[.!?] ", words)))
        if in_contents and not only_links and (wrapped or not listed):
            in_contents = False
            # After a list with page numbers, a line that has none was the heading of what follows.
            before = lines[at - 1]
            if at > 1 and lines[at - 2].words[-1:].isdecimal() and before.text[-1].isalpha():
                kept.append(before)
        in_contents = bool(_CONTENTS.fullmatch(words[:40])) or (in_contents and (listed or only_links))
        if not (in_contents or only_links or LEADERS.search(words[-16:])):
            kept.append(line)
    first = kept[0].words if kept else ""
    titled = (
        0 < len(first) <= 70
        and (kept[0].level or not ends_sentence(first))
        and not re.match(r"(?i)intro|how to|rules|preface|foreword", first)
    )
    runs_on = len(kept) > 1 and kept[1].words[:1].islower() and not kept[1].words.startswith("by ")
    return (first, kept[1:]) if titled and not runs_on else ("", kept)
