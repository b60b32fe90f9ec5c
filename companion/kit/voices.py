"""Learns the voices at a table, and says whose a voice is.

A voiceprint is taken to be its speaker's true voice plus noise, and the noise is greater the less was said. So the
squared distance from a voiceprint to a player's mean has a part that noise explains, and an excess. The excess is near
nothing for that player's own voice. What it is for somebody else's depends on the room and the microphone, and is
judged from the other voices at the table. Each player's odds, against a voice that was never learnt, follow from that.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from companion.core.hearing import Voiceprint

ENCODER = "resemblyzer-1"
"""Names the encoder and its preprocessing. The voiceprints of two encoders cannot be compared."""

_LEAST_NOISE, _NOISE_OF_A_SECOND = 0.125, 0.135
"""A voiceprint of t seconds lies at a squared distance of about the first, plus the second over t, from its voice."""
_USUAL_EXCESS = 0.35
"""The squared distance between two people's voices. It counts as one more voice at the table, so that one will do."""
_EVEN_ODDS = 0.33
"""A voice is as likely a player's as a newcomer's when its excess is this share of its excess from the others."""
_SHARPNESS = 10.0
"""The log odds fall by this much for an excess as great as the noise."""

_VISITOR, _UNLEARNT = 0.45, 2.0
"""Prior odds beside a learnt player's. An unlearnt player's are high, as a voice that is misnamed is also mislearnt."""
_DOUBT, _STRANGER_DOUBT = 0.3, 0.12
"""A player is named, or a voice is called a stranger's, if the probability of a mistake is below this."""
_FULL_SECONDS = 0.9
"""Less voice than this holds only a vowel or two, which may suit the wrong person, so less doubt is allowed."""
_POSSIBLE = 0.03
_TOO_ALIKE = 0.06
_MISFIT = 0.4
"""A voiceprint is set aside if another player's mean fits it better by this share of the noise."""
_OUTLIER = 0.8
"""So is one whose usual excess from its player's others is this share of the noise, since it may be a visitor's."""

_ENOUGH_SECONDS = 0.8
_MOST_PRINTS = 40


@dataclass(frozen=True)
class Identity:
    """Whose a voice is."""

    player: str | None = None
    """It is None unless the voice is surely this player's."""
    stranger: bool = False
    """Every player's voice is known, and this is surely none of them."""
    likeliest: tuple[str, ...] = ()
    """The players whose voice it may be, likeliest first. Those who have not been learnt are among them."""


@dataclass(frozen=True)
class _Estimate:
    """An estimate of a voice, with the squared distance that noise is expected to have put it from the truth."""

    vector: NDArray[np.float64]
    noise: float

    @classmethod
    def of(cls, voiceprint: Voiceprint) -> Self:
        return cls(np.array(voiceprint.vector), _LEAST_NOISE + _NOISE_OF_A_SECOND / voiceprint.seconds)

    @classmethod
    def mean(cls, estimates: Sequence[Self]) -> Self:
        weights = np.array([1 / one.noise for one in estimates])
        return cls(weights @ np.array([one.vector for one in estimates]) / weights.sum(), 1 / weights.sum())

    def excess(self, other: Self) -> float:
        return float(np.sum((self.vector - other.vector) ** 2)) - self.noise - other.noise


class Voices:
    """The voiceprints of each player."""

    def __init__(self) -> None:
        self._prints: dict[str, dict[Voiceprint, _Estimate]] = {}
        self._means: dict[tuple[str, ...], dict[str, _Estimate]] = {}
        """The last table's means, until something more is learnt."""

    @property
    def players(self) -> tuple[str, ...]:
        """The players of whom anything has been learnt."""
        return tuple(self._prints)

    def learn(self, player: str, voiceprint: Voiceprint) -> None:
        """Take it that `player` said this, and so that nobody else did."""
        for other in self.players:
            self.unlearn(other, voiceprint)
        prints = self._prints.setdefault(player, {})
        prints[voiceprint] = _Estimate.of(voiceprint)
        # A run of yeses must not push out the sentences, yet the mean has to follow a voice that changes.
        if len(prints) > _MOST_PRINTS:
            del prints[min(list(prints)[: _MOST_PRINTS // 4], key=lambda one: one.seconds)]
        self._means = {}

    def unlearn(self, player: str, voiceprint: Voiceprint) -> None:
        """Take back a voiceprint, if it was learnt as this player's."""
        if self._prints.get(player, {}).pop(voiceprint, None):
            self._means = {}
            if not self._prints[player]:
                self.forget(player)

    def forget(self, player: str | None = None) -> None:
        """Forget one player's voice, or everybody's."""
        self._prints = {name: prints for name, prints in self._prints.items() if player not in (None, name)}
        self._means = {}

    def knows(self, player: str) -> bool:
        """Say whether enough of this player has been heard to name them."""
        return sum(one.seconds for one in self._prints.get(player, ())) >= _ENOUGH_SECONDS

    def identify(self, voiceprint: Voiceprint, players: Iterable[str]) -> Identity:
        """Return which of `players`, who are everybody at the table, has this voice."""
        players = tuple(dict.fromkeys(players))
        means = self._table(players)
        if not means:
            return Identity(likeliest=players)
        heard = _Estimate.of(voiceprint)
        excess = np.array([heard.excess(mean) for mean in means.values()])
        noise = np.array([heard.noise + mean.noise for mean in means.values()])
        from_others = (excess.sum() - excess + _USUAL_EXCESS) / len(means)
        odds = dict(zip(means, np.exp(_SHARPNESS * (_EVEN_ODDS * from_others - excess) / noise), strict=True))
        odds = {name: odds.get(name, _UNLEARNT) for name in players}
        total = sum(odds.values()) + _VISITOR
        leeway = min(1.0, voiceprint.seconds / _FULL_SECONDS) ** 2
        if len(means) == len(players) and 1 - _VISITOR / total < _STRANGER_DOUBT * leeway:
            return Identity(stranger=True)
        ranked = sorted(players, key=lambda name: -odds[name])
        best = ranked[0]
        likeliest = tuple(name for name in ranked if name == best or odds[name] / total >= _POSSIBLE)
        is_sure = best in means and 1 - odds[best] / total < _DOUBT * leeway
        return Identity(best if is_sure else None, likeliest=likeliest)

    def too_alike(self, player: str) -> str | None:
        """Return another player whose voice will often not be told from this one's, if there is one."""
        means = self._table(self.players)
        gaps = {name: means[player].excess(means[name]) for name in means if name != player and player in means}
        return min((name for name in gaps if gaps[name] < _TOO_ALIKE), key=gaps.__getitem__, default=None)

    def only(self, players: Iterable[str]) -> Self:
        """Return a copy that knows nobody but these players."""
        voices = type(self)()
        voices._prints = {name: dict(self._prints[name]) for name in players if name in self._prints}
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
            stored = [
                (name, Voiceprint(tuple(map(float, one["vector"])), float(one["seconds"])))
                for name, prints in (data["players"].items() if data["encoder"] == ENCODER else ())
                for one in prints
            ]
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            return voices
        if all(_is_sound(one) and len(one.vector) == len(stored[0][1].vector) for _, one in stored):
            for name, one in stored:
                voices.learn(name, one)
        return voices

    def _table(self, players: tuple[str, ...]) -> dict[str, _Estimate]:
        """Return the mean voice of each of these players who is known."""
        if players not in self._means:
            prints = {name: list(self._prints[name].values()) for name in players if self.knows(name)}
            rough = {name: _Estimate.mean(own) for name, own in prints.items()}
            means = {
                name: _Estimate.mean(_trusted(own, [mean for other, mean in rough.items() if other != name]))
                for name, own in prints.items()
            }
            self._means = {players: means}
        return self._means[players]


def _misfits(these: Sequence[_Estimate], those: Sequence[_Estimate]) -> NDArray[np.float64]:
    """Return the excess of each of `these` from each of `those`, as a share of the noise between the two."""
    rows, columns = (np.array([one.vector for one in estimates]) for estimates in (these, those))
    # einsum, because a matrix product this small would wake BLAS's threads for nothing.
    distances = np.add.outer((rows**2).sum(1), (columns**2).sum(1)) - 2 * np.einsum("id,jd->ij", rows, columns)
    return np.asarray(distances / np.add.outer([one.noise for one in these], [one.noise for one in those]) - 1)


def _means_without_each(own: Sequence[_Estimate]) -> list[_Estimate]:
    whole = _Estimate.mean(own)
    noises = [1 / (1 / whole.noise - 1 / one.noise) for one in own]
    return [
        _Estimate((whole.vector / whole.noise - one.vector / one.noise) * noise, noise)
        for one, noise in zip(own, noises, strict=True)
    ]


def _trusted(own: list[_Estimate], others: Sequence[_Estimate]) -> list[_Estimate]:
    """Return one player's voiceprints, without those that seem to have been learnt under the wrong name."""
    if len(own) == 1:
        return own
    usual = np.median(_misfits(own, own)[~np.eye(len(own), dtype=bool)].reshape(len(own), -1), axis=1)
    # Of two that disagree, only another player's voice can show which is wrong.
    doubt = usual / _OUTLIER if len(own) > 2 else np.zeros(2)
    if others:
        misfit = _misfits(own, _means_without_each(own)).diagonal()
        doubt = np.maximum(doubt, (misfit - _misfits(own, others).min(axis=1).clip(0)) / _MISFIT)
    # A wrong one casts doubt on the right ones, so the better half is always kept.
    return [own[index] for rank, index in enumerate(doubt.argsort()) if doubt[index] <= 1 or 2 * rank < len(own)]


def _is_sound(voiceprint: Voiceprint) -> bool:
    return bool(0 < voiceprint.seconds < np.inf and abs(np.linalg.norm(voiceprint.vector) - 1) < 0.01)
