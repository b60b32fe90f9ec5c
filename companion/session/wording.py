"""The companion's own lines, from `rulebooks/common/lines.yaml`."""

from collections.abc import Sequence

from companion.core.cues import Cue
from companion.core.moves import Option
from companion.kit.text.english import number_name, said_back
from companion.rulebook.common import common_book
from companion.rulebook.lines import Teller

Cues = tuple[Cue, ...]


class Wording:
    """Call it with a line's name to get its cues. Each instance deals a line's wordings in turn."""

    def __init__(self, section: str = "session") -> None:
        self._section = section
        self._teller = Teller(common_book().lines)

    def __call__(self, line: str, **slots: object) -> Cues:
        return self._teller.say(f"{self._section}.{line}", **slots)

    def by_number(self, options: Sequence[Option]) -> Cues:
        """Return the line that reads out the options, each with its number."""
        labels = (said_back(option.phrasing.label) for option in options)
        items = [self("numbered", number=number_name(at), label=label)[0].text for at, label in enumerate(labels, 1)]
        return self("by-number", options=" ".join(items))
