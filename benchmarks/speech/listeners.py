"""Builds our recogniser and its two baselines. All three share the same endpointing and understanding."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np
from pocketsphinx import Decoder

from companion.app.engines import recogniser
from companion.core.hearing import Guess, Hearing
from companion.speech.audio import Samples


class Remembering:
    """The free decode is the same with or without steering, so the unsteered baseline need not work it out again."""

    def __init__(self, inner) -> None:
        self._inner = inner
        self._free: dict[int, Hearing] = {}

    def hear(self, samples: Samples, steering) -> Hearing:
        key = hash(samples.tobytes())
        if steering is not None or key not in self._free:
            self._free[key] = self._inner.hear(samples, steering)
        return self._free[key]


class Unsteered:
    def __init__(self, inner: Remembering) -> None:
        self._inner = inner

    def hear(self, samples: Samples, steering) -> Hearing:
        """Its text is taken at its word, as dictation would be."""
        return Hearing(replace(self._inner.hear(samples, None).free, score=0.0))


class PocketSphinx:
    """With the same sentences, as a finite-state grammar."""

    def __init__(self) -> None:
        self._decoder = lru_cache(maxsize=16)(self._new_decoder)

    def hear(self, samples: Samples, steering) -> Hearing:
        decoder = self._decoder(steering)
        decoder.start_utt()
        decoder.process_raw((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes(), full_utt=True)
        decoder.end_utt()
        return Hearing(Guess(decoder.hyp().hypstr if decoder.hyp() else "", 0.0))

    @staticmethod
    def _new_decoder(steering) -> Decoder:
        decoder = Decoder(lm=None, loglevel="FATAL", fsgusealtpron=False, bestpath=False)
        spelled = {word.replace("'", ""): word for phrase in steering.phrases() for word in phrase.split()}
        numbers, places, transitions = {steering.start: 1}, [steering.start], []
        for place in places:
            words = [word for word in steering.next_words(place) if decoder.lookup_word(spelled.get(word, "?"))]
            for word in sorted(words):
                onward = steering.after(place, word)
                if onward is None:
                    continue
                if onward not in numbers:
                    numbers[onward] = len(numbers) + 1
                    places.append(onward)
                transitions.append((numbers[place], numbers[onward], 1 / math.sqrt(len(words)), spelled[word]))
            if steering.is_sentence(place):
                transitions.append((numbers[place], 0, 1.0))
        decoder.add_fsg("now", decoder.create_fsg("now", 1, 0, transitions))
        decoder.activate_search("now")
        return decoder


def listeners(name: str = "whisper", baselines: bool = True) -> dict[str, object]:
    ours = Remembering(recogniser(name))
    return {"ours": ours} | ({"unsteered": Unsteered(ours), "PocketSphinx": PocketSphinx()} if baselines else {})
