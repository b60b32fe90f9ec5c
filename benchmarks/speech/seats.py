"""Real speakers, each at a seat of a simulated room, and the voiceprints that the listener makes of them."""

import tempfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from benchmarks.corpus import clips, convolved, over, room_response
from benchmarks.speech.barge_in import above_the_echo, narration
from benchmarks.speech.echoing_room import EchoingRoom
from benchmarks.speech.missed_speech import Wordless
from companion.app import engines
from companion.app.cli.hear import Dictation
from companion.core.hearing import Voiceprint
from companion.speech.audio import HEARING_RATE, Samples
from companion.speech.listening.endpointing import Heard, hear_recording
from companion.speech.listening.listener import Listener
from companion.speech.voiceprints import encoder
from companion.storage.settings import Settings

_NOISE_DECIBELS = 15
_READ_SECONDS = 2.5
_MOST_SENTENCES = 20
_OVER_NARRATION = 4


@dataclass(frozen=True)
class Sentence:
    seconds: float
    """The length of the clean recording."""
    voice: Voiceprint | None


_HEARD = TypeAdapter(dict[str, list[Sentence]])


class _Playing(Dictation):
    dictating = False


def speech(folder: str, half: str, most: int = _MOST_SENTENCES) -> dict[str, list[Samples]]:
    """Return each speaker's sentences. The long ones of `reading` are cut to the length of a move."""
    found: dict[str, list[Samples]] = {}
    for clip in clips(folder, half):
        samples, piece = clip.samples, round(_READ_SECONDS * HEARING_RATE)
        pieces = np.split(samples, range(piece, len(samples), piece))[:-1] if folder == "reading" else [samples]
        found.setdefault(clip.path.name.partition("-")[0], []).extend(pieces)
    return {speaker: said[:most] for speaker, said in found.items()}


def at_seat(speaker: str, said: list[Samples], condition: str) -> Iterator[Samples]:
    """Yield the sentences as the microphone gets them. A speaker who is `moving` has a new seat for each."""
    rng = np.random.default_rng(zlib.crc32(speaker.encode()))
    seat = room_response(rng)
    for samples in said:
        seat = room_response(rng) if condition == "moving" else seat
        yield samples if condition == "clean" else over(convolved(samples, seat), "noise", _NOISE_DECIBELS, rng)


def _voice(utterances: Iterable[Heard]) -> Voiceprint | None:
    longest = max(utterances, key=lambda heard: heard.ended - heard.began, default=None)
    return longest.hearing.voice if longest else None


def _voices(sounds: Iterable[Samples]) -> Iterator[Voiceprint | None]:
    recogniser = engines.with_voiceprints(Wordless())
    return (_voice(hear_recording(recogniser, _Playing, sound)) for sound in sounds)


def _voices_over_narration(sounds: Iterable[Samples]) -> Iterator[Voiceprint | None]:
    """Yield the voice of each sound, said 6 dB above the echo of a narrator who never stops."""
    renderer, mixer = engines.stage(Settings(), seed=0)
    room = EchoingRoom(mixer, Listener(engines.with_voiceprints(Wordless()), _Playing), 0.3)
    spoken = list(renderer.clips(narration(8)))
    for sound in sounds:
        padded = np.pad(above_the_echo(sound), (HEARING_RATE // 2, 2 * HEARING_RATE))
        while mixer.queued < len(padded) / HEARING_RATE:
            for clip in spoken:
                mixer.add(clip)
        yield _voice(list(room.run(padded)))


@cache
def sentences(folder: str, half: str, condition: str) -> dict[str, list[Sentence]]:
    """Return each speaker's sentences as they were heard. They are kept on disk until the encoder changes."""
    version = zlib.crc32(Path(encoder.__file__).read_bytes())
    kept = Path(tempfile.gettempdir()) / f"companion-seats-{version:08x}-{folder}-{half}-{condition}.json"
    if not kept.exists():
        heard = {}
        for speaker, said in speech(
            folder, half, _OVER_NARRATION if condition == "narration" else _MOST_SENTENCES
        ).items():
            listen = _voices_over_narration if condition == "narration" else _voices
            voices = listen(at_seat(speaker, said, condition))
            heard[speaker] = [Sentence(len(one) / HEARING_RATE, voice) for one, voice in zip(said, voices, strict=True)]
        kept.write_bytes(_HEARD.dump_json(heard))
    return _HEARD.validate_json(kept.read_bytes())
