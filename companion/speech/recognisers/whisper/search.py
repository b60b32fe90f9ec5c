"""A beam search over the legal sentences, in the same batches as the search for a free transcript."""

from dataclasses import dataclass, replace

import numpy as np

from companion.core.hearing import Guess, Hearing
from companion.speech.audio import Samples
from companion.speech.recognisers.whisper.network import Decoding
from companion.speech.recognisers.whisper.tokens import Spot, Vocabulary, Walker
from companion.speech.recognisers.whisper.transcript import Transcript, TranscriptSearch

BEAM = 6
FLOOR = -14.0
FLOOR_A_TOKEN = -1.2
"""A hypothesis is dropped below the floor, which sinks with each token."""
BEHIND = 5.0
"""Or this far behind a finished sentence."""


@dataclass
class _Hypothesis:
    score: float
    """Of every spelling that has led to this spot."""
    spot: Spot
    path: tuple[int, ...]
    token: int = -1


def no_speech_odds(logits: Samples, vocabulary: Vocabulary) -> float:
    """Return the log odds of no speech, from the logits that follow the first token of a transcript."""
    return float(logits[vocabulary.no_speech] - np.logaddexp.reduce(np.delete(logits, vocabulary.no_speech)))


def search(
    decoding: Decoding,
    vocabulary: Vocabulary,
    walker: Walker | None,
    free_search: TranscriptSearch,
    most_tokens: int,
    no_speech_bias: float,
) -> Hearing:
    """Return what the audio says. `no_speech_bias` is taken off the model's own log odds of no speech."""
    reminder = walker.reminder if walker else []
    start = [*reminder, *vocabulary.start]
    # After a reminder, Whisper takes short words for no speech, so that is asked in a last row that sees none.
    seen = [*(range(row + 1) for row in range(len(start))), [len(start)]]
    logits = decoding.step([*start, vocabulary.start[0]], seen, [len(start), len(start) - 1])
    no_speech = float(1 / (1 + np.exp(no_speech_bias - no_speech_odds(logits[0], vocabulary))))
    logits[1, vocabulary.end] = -np.inf
    path = tuple(range(len(start)))
    scores = {path: _log_softmax(logits[1:], vocabulary)[0]}
    live, free = [_Hypothesis(0.0, Spot(walker.steering.start), path)] if walker else [], [Transcript(path)]
    finished: dict[tuple[str, ...], float] = {}
    for count in range(most_tokens):
        onward: dict[Spot, _Hypothesis] = {}
        for hypothesis in live:
            assert walker
            _finish(walker, hypothesis, float(scores[hypothesis.path][vocabulary.end]), finished)
            _extend(walker, hypothesis, scores[hypothesis.path], FLOOR + FLOOR_A_TOKEN * count, onward)
        live = _survivors(onward, max(finished.values(), default=-np.inf) - BEHIND)
        free = free_search.advance(free, [scores[one.path] for one in free])
        # The two searches share a row of the cache wherever they agree.
        steps = dict.fromkeys([*((h.path, h.token) for h in live), *((one.path, one.tokens[-1]) for one in free)])
        if not steps:
            break
        paths = {step: (*step[0], row) for row, step in enumerate(steps, decoding.rows)}
        live = [replace(h, path=paths[h.path, h.token]) for h in live]
        free = [replace(one, path=paths[one.path, one.tokens[-1]]) for one in free]
        logits = decoding.step([token for _, token in paths], list(paths.values()), range(len(paths)))
        scores = dict(zip(paths.values(), _log_softmax(logits, vocabulary), strict=True))
    steered = sorted((Guess(" ".join(words), score) for words, score in finished.items()), key=lambda g: -g.score)
    best = free_search.best(free)
    guess = Guess(vocabulary.text(best.tokens), best.score)
    return Hearing(guess, tuple(steered[:8]), no_speech=no_speech, cut_short=not best.ended)


def _log_softmax(logits: Samples, vocabulary: Vocabulary) -> Samples:
    logits = logits[:, : vocabulary.end + 1]
    logits[:, vocabulary.suppress] = -np.inf
    logits -= logits.max(axis=1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
    return logits


def _finish(walker: Walker, hypothesis: _Hypothesis, end: float, finished: dict[tuple[str, ...], float]) -> None:
    closed = walker.closed(hypothesis.spot)
    if closed and closed.words and walker.steering.is_sentence(closed.place):
        finished[closed.words] = float(np.logaddexp(finished.get(closed.words, -np.inf), hypothesis.score + end))


def _extend(
    walker: Walker, hypothesis: _Hypothesis, scores: Samples, floor: float, onward: dict[Spot, _Hypothesis]
) -> None:
    """Extend a hypothesis by a token. Spellings that reach one spot ("Draw", "draw") are merged in the likeliest."""
    allowed = walker.allowed(hypothesis.spot)
    allowed = allowed[scores[allowed] >= floor - hypothesis.score]
    for token in allowed[np.argsort(-scores[allowed])[: 3 * BEAM]].tolist():
        score = hypothesis.score + float(scores[token])
        if spot := walker.after(hypothesis.spot, token):
            new = _Hypothesis(score, spot, hypothesis.path, token)
            if old := onward.get(spot):
                new = max(old, new, key=lambda h: h.score)
                new.score = float(np.logaddexp(old.score, score))
            onward[spot] = new


def _survivors(onward: dict[Spot, _Hypothesis], least: float) -> list[_Hypothesis]:
    best = sorted(onward.values(), key=lambda h: -h.score)[:BEAM]
    return [h for h in best if h.score > max(least, best[0].score - 2 * BEHIND)]
