"""Notices when the rich voices have fallen too far behind the listener."""

from dataclasses import dataclass

_MOST_BEHIND = 6.0
"""One slow sentence or a busy moment costs less than this many seconds, and is forgiven."""
_CHARACTERS_A_SECOND = 15


@dataclass
class Lateness:
    """A running total of the seconds by which rendering has taken longer than it may. Quick renderings pay it off."""

    most_cost: float
    """The seconds that a second of speech may take."""
    behind: float = 0.0

    def allowance(self, text: str, speed: float) -> float:
        """Return the seconds after which this rendering has put the voice too far behind."""
        return _MOST_BEHIND - self.behind + self.most_cost * len(text) / _CHARACTERS_A_SECOND / speed

    def note(self, took: float, spoken: float) -> None:
        self.behind = max(0.0, self.behind + took - self.most_cost * spoken)
