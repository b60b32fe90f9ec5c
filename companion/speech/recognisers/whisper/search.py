"""A beam search over the legal sentences, in the same batches as one free decode."""

from dataclasses import dataclass

import numpy as np

from companion.core.hearing import Guess, Hearing
from companion.speech.audio import Samples
from companion.speech.recognisers.whisper.network import Decoding
from companion.speech.recognisers.whisper.tokens import Spot, Vocabulary, Walker

BEAM = 6
FLOOR = -14.0
FLOOR_A_TOKEN = -1.2
"""A hypothesis is dropped below the floor, which sinks with each token."""
BEHIND = 5.0
"""Or this far behind a finished sentence."""
_LEAST_REPEATS, _LEAST_LOOP = 5, 24
"""A loop is this many repeats and this many tokens, for people too say "no, no, no, no, no"."""


@dataclass
class _Hypothesis:
    score: float
    """Of every spelling that has led to this spot."""
    spot: Spot | None
    path: tuple[int, ...]
    token: int = -1
    free: bool = False


def no_speech_odds(logits: Samples, vocabulary: Vocabulary) -> float:
    """Return the log odds of no speech, from the logits that follow the first token of a transcript."""
    return float(logits[vocabulary.no_speech] - np.logaddexp.reduce(np.delete(logits, vocabulary.no_speech)))


def search(
    decoding: Decoding, vocabulary: Vocabulary, walker: Walker | None, most_tokens: int, no_speech_bias: float
) -> Hearing:
    """Return what the audio says. `no_speech_bias` is taken off the model's own log odds of no speech."""
    reminder = walker.reminder if walker else []
    start = [*reminder, *vocabulary.start]
    logits = decoding.step(start, [range(row + 1) for row in range(len(start))], [len(reminder), len(start) - 1])
    no_speech = float(1 / (1 + np.exp(no_speech_bias - no_speech_odds(logits[0], vocabulary))))
    logits = logits[1:]
    logits[0, vocabulary.end] = -np.inf
    live = [_Hypothesis(0.0, Spot(walker.steering.start) if walker else None, tuple(range(len(start))), free=True)]
    finished: dict[tuple[str, ...], float] = {}
    free_tokens: list[int] = []
    free_score, ended = 0.0, False
    for count in range(most_tokens):
        onward: dict[Spot, _Hypothesis] = {}
        free: _Hypothesis | None = None
        for hypothesis, scores in zip(live, _log_softmax(logits, vocabulary), strict=True):
            if hypothesis.free:
                token = int(scores.argmax())
                free_score += float(scores[token])
                ended = token == vocabulary.end
                if not ended and not _is_looping([*free_tokens, token]):
                    free_tokens.append(token)
                    free = _Hypothesis(0.0, None, hypothesis.path, token, free=True)
            if walker and hypothesis.spot:
                _finish(walker, hypothesis, float(scores[vocabulary.end]), finished)
                _extend(walker, hypothesis, scores, FLOOR + FLOOR_A_TOKEN * count, onward)
        live = _survivors(onward, max(finished.values(), default=-np.inf) - BEHIND, free)
        if not live:
            break
        for row, hypothesis in enumerate(live, decoding.rows):
            hypothesis.path = (*hypothesis.path, row)
        logits = decoding.step([h.token for h in live], [h.path for h in live], range(len(live)))
    steered = sorted((Guess(" ".join(words), score) for words, score in finished.items()), key=lambda g: -g.score)
    guess = Guess(vocabulary.text(free_tokens), free_score)
    return Hearing(guess, tuple(steered[:8]), no_speech=no_speech, cut_short=not ended)


def _log_softmax(logits: Samples, vocabulary: Vocabulary) -> Samples:
    logits = logits[:, : vocabulary.end + 1]
    logits[:, vocabulary.suppress] = -np.inf
    logits -= logits.max(axis=1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
    return logits


def _is_looping(tokens: list[int]) -> bool:
    repeats = {size: max(_LEAST_REPEATS, _LEAST_LOOP // size) for size in range(1, 7)}
    return any(tokens[-size:] * times == tokens[-times * size :] for size, times in repeats.items())


def _finish(walker: Walker, hypothesis: _Hypothesis, end: float, finished: dict[tuple[str, ...], float]) -> None:
    closed = hypothesis.spot and walker.closed(hypothesis.spot)
    if closed and closed.words and walker.steering.is_sentence(closed.place):
        finished[closed.words] = float(np.logaddexp(finished.get(closed.words, -np.inf), hypothesis.score + end))


def _extend(
    walker: Walker, hypothesis: _Hypothesis, scores: Samples, floor: float, onward: dict[Spot, _Hypothesis]
) -> None:
    """Spellings that reach the same spot ("Draw" and "draw") become one hypothesis, carried by the likeliest."""
    assert hypothesis.spot
    allowed = walker.allowed(hypothesis.spot)
    for token in allowed[np.argsort(-scores[allowed])[: 3 * BEAM]].tolist():
        score = hypothesis.score + float(scores[token])
        if score < floor:
            break
        if spot := walker.after(hypothesis.spot, token):
            new = _Hypothesis(score, spot, hypothesis.path, token)
            if old := onward.get(spot):
                new = max(old, new, key=lambda h: h.score)
                new.score = float(np.logaddexp(old.score, score))
            onward[spot] = new


def _survivors(onward: dict[Spot, _Hypothesis], least: float, free: _Hypothesis | None) -> list[_Hypothesis]:
    best = sorted(onward.values(), key=lambda h: -h.score)[:BEAM]
    live = [h for h in best if h.score > max(least, best[0].score - 2 * BEHIND)]
    if free:
        twin = next((h for h in live if (h.path, h.token) == (free.path, free.token)), None)
        if twin:
            twin.free = True
        else:
            live.append(free)
    return live
