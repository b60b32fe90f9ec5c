"""Reading the labelled sentences. `README.md` here has the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

TRAINING, TEST = (Path(__file__).with_name(name) for name in ("sentences", "test"))
MANNERS = (
    *("terse", "plain", "chatty", "hesitant", "character", "two"),
    *("correction", "question", "command", "near", "aside"),
)
NOTHING, WORDS, SCENE, RULES, HELP, INSTEAD = "=none", "=words", "=scene", "=rules", "=help", "=instead"
MOVE, DONE, SAID = "=move", "=deed", "=said"
MARKS = {"object": r"\{(.+?)}", "tool": r"<(.+?)>", "target": r"\[(.+?)]", "point": r"\*(.+?)\*"}
"""How the spans of a deed or a question are marked in its sentence."""
_LINE = re.compile(rf"({'|'.join(MANNERS)})(?:/(@?)([^:]+))?: (.+) => (.+)")
_HELD_OUT = 4
"""Per cent of the training moments."""
_CUT, _EITHER = " | ", " ; "


@dataclass(frozen=True)
class Sentence:
    moment: str
    manner: str
    parts: tuple[str, ...]
    """As it is written: one for each command, with any own words in square brackets, and any spans marked."""
    labels: tuple[tuple[str, ...], ...]
    """For each part, the meanings that would do."""
    speaker: str | None
    secret: bool
    file: Path
    line: int

    @property
    def text(self) -> str:
        """As it is said."""
        return unmarked(" ".join(self.parts))

    @property
    def seat(self) -> str | None:
        return self.speaker if self.secret else None

    @property
    def means_nothing(self) -> bool:
        return all(NOTHING in labels for labels in self.labels)


def is_held_out(moment: str) -> bool:
    """Return whether a moment is kept for setting the temperature. No pinned sentence is."""
    return crc32(moment.encode()) % 100 < _HELD_OUT and not moment.startswith("pin")


def unmarked(part: str) -> str:
    return re.sub(r"[][{}<>]", "", re.sub(MARKS["point"], r"\1", part))


def spans_in(part: str) -> dict[str, str]:
    """Return the words of each span. One that is not marked is empty."""
    return {slot: next(iter(re.findall(mark, part)), "") for slot, mark in MARKS.items()}


def own_words(part: str) -> str:
    """Return the words of a part that are to be kept: those in brackets, or else all of them."""
    return " ".join(re.findall(r"\[(.+?)]", part)) or part


def read(file: Path) -> Iterator[Sentence]:
    """Raises ValueError, which names the line."""
    moment = ""
    for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
        if line.startswith("## "):
            moment = line.removeprefix("## ").strip()
        elif line.strip():
            found = _LINE.fullmatch(line.strip())
            if not (found and moment and found[4].count(_CUT) == found[5].count(_CUT)):
                raise ValueError(f"{file}, line {number}: write it as 'manner: sentence => label', under a moment.")
            manner, secret, speaker, said, meant = found.groups()
            labels = tuple(tuple(label.split(_EITHER)) for label in meant.split(_CUT))
            yield Sentence(moment, manner, tuple(said.split(_CUT)), labels, speaker, bool(secret), file, number)


def by_moment(files: list[Path]) -> dict[str, list[Sentence]]:
    found: dict[str, list[Sentence]] = {}
    for sentence in (sentence for file in files for sentence in read(file)):
        found.setdefault(sentence.moment, []).append(sentence)
    return found
