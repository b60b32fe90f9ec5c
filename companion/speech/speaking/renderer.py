"""Renders cues as clips, a phrase at a time, with the pauses and sounds around them."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol

import numpy as np

from companion.core.cues import Cue
from companion.core.errors import CompanionError
from companion.speech.audio import Samples, read_audio, silence
from companion.speech.sound import RATE
from companion.speech.sound.one_shots import ONE_SHOTS
from companion.speech.sound.pitch import stretch
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.mixer import GENTLE_PEAK, Clip
from companion.speech.speaking.phrases import Phrase
from companion.speech.speaking.planner import Planner, length_of
from companion.speech.speaking.prosody import BETWEEN_CUES, Delivery, Prosody
from companion.speech.speaking.spoken_form import said_the_same_apart

_SOUND_ALONE = 0.7
"""A sound has this many seconds to itself before the words begin."""
_SOUND_FILES = (".wav", ".flac", ".ogg")
LONG_WAIT = 0.45
"""An answer whose first words may take more seconds than this begins with a lead-in."""
_UNNOTICED = 0.1
"""The voice may run dry for this many seconds, and nobody will tell."""
_MOST_HELD_BACK = 2.5
_SAFE_LEAD = 5.0


class Playback(Protocol):
    """Somebody is listening to the clips as they come."""

    @property
    def lead(self) -> float:
        """The seconds of sound that are ready and not yet played."""

    def render(self, phrase: Phrase) -> Samples: ...


def sound_files(folder: Path) -> dict[str, Path]:
    """Return a rulebook's own sound files, by name."""
    return {path.stem.lower(): path for path in folder.glob("sounds/*") if path.suffix.lower() in _SOUND_FILES}


def _no_louder_than(sound: Samples, peak: float) -> Samples:
    return sound * np.float32(min(1.0, peak / max(float(np.abs(sound).max(initial=0)), 1e-6)))


class ClipRenderer:
    def __init__(self, cast: Cast, seed: int | None = None) -> None:
        self.cast = cast
        self.planner = Planner(cast.engine_of, self.is_cached)
        self.planner.may_cut = lambda head, rest: said_the_same_apart(head, rest, cast.pronunciations)
        self.delivery = Delivery()
        self.own_sounds: Mapping[str, Path] = {}
        self.lead_ins: deque[str] = deque()
        """Words such as "So," which can begin any answer. The one that was said longest ago is first."""
        self._rng = np.random.default_rng(seed)

    def sound(self, name: str | None) -> Samples | None:
        if name is None or self.delivery.plain:
            return None
        if not self.delivery.gentle:
            return self._sound(name)
        sound = self._sound("dread" if name == "stinger" else name)
        return None if sound is None else _no_louder_than(sound, GENTLE_PEAK)

    def _sound(self, name: str) -> Samples | None:
        if name in self.own_sounds:
            try:
                own = read_audio(self.own_sounds[name], RATE)
            except CompanionError:
                return None
            return _no_louder_than(own, 0.3)
        return ONE_SHOTS[name](self._rng) if name in ONE_SHOTS else None

    def is_cached(self, phrase: Phrase) -> bool:
        plain = self.delivery.plain
        return not phrase.secret and self.cast.is_cached(
            phrase.text, phrase.role, phrase.speed, plain=plain, rises=phrase.rises
        )

    def render(
        self, phrase: Phrase, give_way: Callable[[], bool] = lambda: False, *, ahead: bool = False, on_disk: bool = True
    ) -> Samples:
        """Return a phrase's speech, and learn how long that takes. The options are those of `Cast.render`."""
        began, cached = time.monotonic(), self.is_cached(phrase)
        samples = self.cast.render(
            phrase.text,
            phrase.role,
            phrase.speed,
            plain=self.delivery.plain,
            rises=phrase.rises,
            keep=not phrase.secret,
            on_disk=on_disk,
            ahead=ahead,
            give_way=give_way,
        )
        if not cached:
            self.planner.note(phrase, time.monotonic() - began)
        return samples

    def lead_ins_for(self, role: str) -> list[Phrase]:
        """Return the lead-ins in a role's voice. A fast or plain delivery has none."""
        texts = self.lead_ins.copy() if self.delivery.expression else ()
        return [Phrase(text, role, self.delivery.speed) for text in texts]

    def clips(
        self, cues: Sequence[Cue], tension: float = 0.0, playback: Playback | None = None, *, answers: bool = False
    ) -> Iterator[Clip]:
        """Yield the clips for these cues, each rendered only when it is asked for.

        With a `playback`, sentences are cut short enough to keep ahead of it. `answers` allows a lead-in.
        """
        prosody = Prosody(self.delivery, tension)
        phrases = deque(prosody.phrases(cues))
        if playback and answers and phrases:
            self._lead_in(phrases, playback.lead)
        ringing, begun = silence(0, RATE), False
        while phrases:
            phrase = phrases.popleft()
            pause = silence(phrase.pause, RATE)
            pause, ringing = _over(pause, ringing[: len(pause)]), ringing[len(pause) :]
            yield Clip(pause, rest=phrase.rest, soundscape=phrase.soundscape)
            if (sound := self.sound(phrase.sound)) is not None:
                alone = silence(min(_SOUND_ALONE, len(sound) / RATE), RATE)
                if playback and not begun:
                    yield self._held_back([replace(phrase, pause=0.0), *phrases], playback.lead, alone, phrase)
                yield Clip(alone, rest=phrase.rest, sound=sound)
                begun = True
            if not phrase.text:
                continue
            phrase, *rest = self.planner.split(phrase, playback.lead, begun=begun) if playback else (phrase,)
            phrases.extendleft(rest)
            speech = _over(stretch((playback or self).render(phrase), prosody.pace), ringing)
            # A ghost's reverberation rings on under the next words, or it would be a hole in the sentence.
            end = _end_of_words(speech) if phrase.goes_on else len(speech)
            speech, ringing = speech[:end], speech[end:]
            if playback and not begun:
                yield self._held_back(phrases, playback.lead, speech, phrase)
            yield Clip(speech, phrase.text, phrase.rest)
            begun = True

    def _lead_in(self, phrases: deque[Phrase], lead: float) -> None:
        """Put a cached lead-in in front of an answer whose first words would be long in coming."""
        first = phrases[0]
        if first.sound or first.secret or not first.text:
            return
        wait = self.planner.wait_for(self.planner.split(first, lead, begun=False)[0]) - lead
        if wait <= LONG_WAIT or not (ready := list(filter(self.is_cached, self.lead_ins_for(first.role)))):
            return
        pause = BETWEEN_CUES / self.delivery.speed + self.delivery.gap
        # Of those that are long enough, the one that was said longest ago is taken.
        lead_in = min(ready, key=lambda one: max(0.0, wait - pause - length_of(one) - _UNNOTICED))
        self.lead_ins.remove(lead_in.text)
        self.lead_ins.append(lead_in.text)
        phrases[0] = replace(first, pause=pause)
        phrases.appendleft(replace(lead_in, rest=first.rest))

    def _held_back(self, later: Sequence[Phrase], lead: float, opening: Samples, phrase: Phrase) -> Clip:
        """Return the silence that must come before the opening if the voice is not to run dry after it."""
        dry = self.planner.shortfall(later, lead + len(opening) / RATE, _SAFE_LEAD) - _UNNOTICED
        return Clip(silence(min(max(0.0, dry), _MOST_HELD_BACK), RATE), rest=phrase.rest)


def _over(samples: Samples, under: Samples) -> Samples:
    if not len(under):
        return samples
    mixed = np.pad(samples, (0, max(0, len(under) - len(samples))))
    mixed[: len(under)] += under
    return mixed


def _end_of_words(speech: Samples) -> int:
    loud = np.flatnonzero(np.abs(speech) > 0.12 * np.abs(speech).max(initial=0))
    return min(len(speech), int(loud[-1]) + RATE // 12) if len(loud) else len(speech)
