"""The search for the free transcript: a small beam, in which a language model has a say (shallow fusion)."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np

from companion.speech.audio import Samples
from companion.speech.recognisers.whisper.tokens import Vocabulary
from companion.speech.recognisers.whisper.trigrams import NAME, START, Trigrams

_WIDTH, _MAX_BEHIND = 4, 3.0
"""How many transcripts are kept, and how far one may trail the best."""
_MAX_TOKENS, _MAX_TOKEN_BEHIND = 8, 5.0
"""The same, for the tokens that may come next."""
_WEIGHT, _UNIT_BONUS = 0.3, 4.0
"""The language model's weight, and about what it charges for a unit, which is given back so that length is free."""
_LEAST_REPEATS, _LEAST_LOOP = 5, 24
"""A loop is this many repeats and this many tokens, for people too say "no, no, no, no, no"."""


@dataclass(frozen=True)
class Transcript:
    path: tuple[int, ...]
    """Its rows in the decoder's cache."""
    tokens: tuple[int, ...] = ()
    score: float = 0.0
    """Whisper's own log probability, which is what the thresholds downstream were set on."""
    rank: float = 0.0
    """The same with the language model's share, and with every spelling of these words summed."""
    context: tuple[str, ...] = (START, START)
    ended: bool = False


class TranscriptSearch:
    """With no language model, it takes the likeliest token each time."""

    def __init__(self, vocabulary: Vocabulary, trigrams: Trigrams | None, names: Collection[str]) -> None:
        self._vocabulary, self._trigrams = vocabulary, trigrams
        spelled = [vocabulary.encode(f" {name}") for name in names if name.isascii()]
        self._name_starts = {tokens[0] for tokens in spelled}
        self._name_rests = {token for tokens in spelled for token in tokens[1:]}
        self._stopped: list[Transcript] = []

    def advance(self, live: list[Transcript], scores: list[Samples]) -> list[Transcript]:
        """Return the transcripts that go on, given each one's log probabilities for its next token."""
        onward: dict[str, Transcript] = {}
        for old, row in zip(live, scores, strict=True):
            for new in self._extended(old, row):
                if new.ended or _is_looping(new.tokens):
                    self._stopped.append(replace(new, tokens=old.tokens))
                    continue
                spelling = "".join(map(self._vocabulary.piece, new.tokens))
                if twin := onward.get(spelling):
                    new = replace(max(twin, new, key=_rank), rank=float(np.logaddexp(twin.rank, new.rank)))
                onward[spelling] = new
        least = max(map(_rank, (*onward.values(), *self._stopped)), default=0.0) - _MAX_BEHIND
        return [one for one in sorted(onward.values(), key=_rank, reverse=True)[:_WIDTH] if one.rank > least]

    def best(self, live: list[Transcript]) -> Transcript:
        """Return the best transcript, which has not `ended` if it looped or was still going on."""
        return max((*self._stopped, *live), key=_rank)

    def _extended(self, old: Transcript, scores: Samples) -> Iterator[Transcript]:
        likeliest, end = int(scores.argmax()), self._vocabulary.end
        tokens = np.flatnonzero(scores > scores[likeliest] - _MAX_TOKEN_BEHIND)
        for token in tokens[np.argsort(-scores[tokens])[: _MAX_TOKENS if self._trigrams else 1]].tolist():
            unit = None if token == end else self._unit(old, token)
            # Saying nothing is always cheap, so a beam that was free to would drop the end of a sentence, or all of it.
            if token != likeliest and (token == end or not (unit or old.tokens)):
                continue
            score, context, bonus = float(scores[token]), old.context, 0.0
            if self._trigrams and unit:
                bonus = _WEIGHT * (self._trigrams.log_probability(context, unit) + _UNIT_BONUS)
                context = (*context[1:], unit)
            rank = old.rank + score + bonus
            yield Transcript(old.path, (*old.tokens, token), old.score + score, rank, context, token == end)

    def _unit(self, old: Transcript, token: int) -> str | None:
        """Return what the language model calls this token, or None for punctuation and the rest of a name."""
        if token in self._name_starts:
            return NAME
        piece, in_a_name = self._vocabulary.piece(token), old.context[-1] == NAME and token in self._name_rests
        return piece if any(map(str.isalnum, piece)) and not in_a_name else None


def _rank(transcript: Transcript) -> float:
    return transcript.rank


def _is_looping(tokens: tuple[int, ...]) -> bool:
    repeats = {size: max(_LEAST_REPEATS, _LEAST_LOOP // size) for size in range(1, 7)}
    return any(tokens[-size:] * times == tokens[-times * size :] for size, times in repeats.items())
