"""Learns the voices at a table, and says whose a voice is."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from companion.core.hearing import Voiceprint

ENCODER = "resemblyzer-1"
"""Names the encoder and its preprocessing. The voiceprints of two encoders cannot be compared."""

_MOST_PRINTS = 40
_ENOUGH_SECONDS = 1.0
_SAME, _OTHER, _LEAD, _ALIKE = 0.75, 0.6, 0.04, 0.92


@dataclass(frozen=True)
class Identity:
    """Whose a voice is."""

    player: str | None = None
    """It is None unless the voice is surely this player's."""
    stranger: bool = False
    """Every player's voice is known, and this is surely none of them."""
    likeliest: tuple[str, ...] = ()
    """The players whose voice it may be, likeliest first. Those who have not been learnt are among them."""


class Voices:
    """The voiceprints of each player."""

    def __init__(self) -> None:
        self._prints: dict[str, list[Voiceprint]] = {}

    @property
    def players(self) -> tuple[str, ...]:
        """The players of whom anything has been learnt."""
        return tuple(self._prints)

    def learn(self, player: str, voiceprint: Voiceprint) -> None:
        """Take it that `player` said this, and so that nobody else did."""
        for other in self.players:
            self.unlearn(other, voiceprint)
        self._prints[player] = [*self._prints.get(player, []), voiceprint][-_MOST_PRINTS:]

    def unlearn(self, player: str, voiceprint: Voiceprint) -> None:
        """Take back a voiceprint, if it was learnt as this player's."""
        if kept := [one for one in self._prints.get(player, []) if one != voiceprint]:
            self._prints[player] = kept
        else:
            self.forget(player)

    def forget(self, player: str | None = None) -> None:
        """Forget one player's voice, or everybody's."""
        self._prints = {name: prints for name, prints in self._prints.items() if player not in (None, name)}

    def knows(self, player: str) -> bool:
        """Say whether enough of this player has been heard to name them."""
        return sum(one.seconds for one in self._prints.get(player, [])) >= _ENOUGH_SECONDS

    def identify(self, voiceprint: Voiceprint, players: Iterable[str]) -> Identity:
        """Return which of `players`, who are everybody at the table, has this voice."""
        players = tuple(players)
        scores = {name: float(self._centre(name) @ voiceprint.vector) for name in players if self.knows(name)}
        unknown = tuple(name for name in players if name not in scores)
        ranked = sorted(scores, key=lambda name: -scores[name])
        if not ranked or scores[ranked[0]] < _OTHER:
            return Identity(stranger=bool(ranked) and not unknown, likeliest=unknown)
        near = tuple(name for name in ranked if scores[name] > scores[ranked[0]] - _LEAD)
        if len(near) == 1 and scores[near[0]] >= _SAME:
            return Identity(near[0], likeliest=near)
        return Identity(likeliest=near + unknown)

    def too_alike(self, player: str) -> str | None:
        """Return another player whose voice will often not be told from this one's, if there is one."""
        others = [name for name in self._prints if name != player and self.knows(name) and self.knows(player)]
        return next((name for name in others if self._centre(name) @ self._centre(player) > _ALIKE), None)

    def only(self, players: Iterable[str]) -> Self:
        """Return a copy that knows nobody but these players."""
        voices = type(self)()
        voices._prints = {name: list(self._prints[name]) for name in players if name in self._prints}
        return voices

    def to_data(self) -> dict[str, Any]:
        """Return everything that has been learnt, in a form that JSON can hold."""
        players = {
            name: [{"vector": list(one.vector), "seconds": one.seconds} for one in prints]
            for name, prints in self._prints.items()
        }
        return {"encoder": ENCODER, "players": players}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """Return the voices that `to_data` wrote. Data that is damaged, or of another encoder, gives none."""
        voices = cls()
        try:
            for name, prints in data["players"].items() if data["encoder"] == ENCODER else ():
                for one in prints:
                    voices.learn(name, Voiceprint(tuple(map(float, one["vector"])), float(one["seconds"])))
        except (AttributeError, KeyError, TypeError, ValueError):
            return cls()
        return voices

    def _centre(self, player: str) -> np.ndarray:
        total: np.ndarray = np.sum([np.multiply(one.vector, one.seconds) for one in self._prints[player]], axis=0)
        return total / np.linalg.norm(total)
