"""With a journal open: whether real speech ever vanishes, and whether noise or echo ever gets "I missed that"."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from benchmarks.corpus import background, clips, convolved, in_condition, room_response
from benchmarks.report import arguments, heading, row
from benchmarks.speech.barge_in import DELAYS, above_the_echo, narration
from benchmarks.speech.echoing_room import DriftingRoom, EchoingRoom
from benchmarks.speech.noises import table_noises
from companion.app import engines
from companion.app.cli.hear import Dictation
from companion.core.hearing import Guess, Hearing
from companion.language.language import Language
from companion.language.weighing import is_missed_speech, is_noise
from companion.speech.audio import HEARING_RATE, Samples, silence
from companion.speech.listening.endpointing import Heard, hear_recording
from companion.speech.listening.listener import Listener
from companion.storage.settings import Settings

FATES = ("written", "missed", "nothing")


class Wordless:
    """The worst that a recogniser can do."""

    def hear(self, samples, steering) -> Hearing:
        return Hearing(Guess("", 0.0))


def fate(utterances: Iterable[Heard]) -> str:
    """Return what becomes of one sound, which may have been heard as several utterances."""
    hearings, language = [heard.hearing for heard in utterances], Language()
    if any(is_missed_speech(language, hearing) for hearing in hearings):
        return "missed"
    return "written" if any(h.over is None and not is_noise(language, h) for h in hearings) else "nothing"


def fates(recogniser, sounds: Iterable[Samples]) -> Counter[str]:
    return Counter(fate(hear_recording(recogniser, Dictation, samples)) for samples in sounds)


def fates_over_narration(recogniser, sounds: list[Samples], delay: float, kind=EchoingRoom) -> Counter[str]:
    renderer, mixer = engines.stage(Settings(), seed=0)
    mixer.change_soundscape("drips")
    room, counts = kind(mixer, Listener(recogniser, Dictation), delay), Counter()
    spoken = list(renderer.clips(narration(8)))
    for sound in sounds:
        padded = np.pad(sound, (3 * HEARING_RATE, 2 * HEARING_RATE))
        while mixer.queued < len(padded) / HEARING_RATE:
            for clip in spoken:
                mixer.add(clip)
        counts[fate(list(room.run(padded)))] += 1
    return counts


def kitchen() -> Iterator[Samples]:
    """Yield the kitchen in pieces of five seconds: as it is, and quietly from across a room."""
    near = background("noise")
    for noise in (near, convolved(near, room_response(np.random.default_rng(0))) * np.float32(0.05)):
        yield from np.array_split(noise, round(len(near) / HEARING_RATE / 5))


def main() -> None:
    args = arguments(__doc__)
    recogniser = engines.recogniser(args.recognizer)
    reading = clips("reading", args.half)
    short = [clip for folder in ("commands", "words") for clip in clips(folder, args.half)]

    def report(title: str, counts: Counter[str]) -> None:
        row(title, counts.total(), *(counts[name] for name in FATES))

    heading(["Sound", "Clips", "Written", '"I missed that"', "Nothing"])
    for title, chosen in (("sentences", reading), ("single words", short)):
        sounds = [in_condition(clip, condition) for clip in chosen for condition in ("clean", "room")]
        report(title, fates(recogniser, sounds))
        report(f"{title}, to a recogniser that gives no words", fates(Wordless(), sounds))
    report("a kitchen", fates(recogniser, kitchen()))
    report("dice, shuffling, coughs and music, synthetic", fates(recogniser, (s for _, s in table_noises(each=15))))
    sentences = [above_the_echo(clip.samples) for clip in reading[::3]]
    report("sentences over the narration", fates_over_narration(recogniser, sentences, 0.3))
    nobody = [silence(5, HEARING_RATE)] * 6
    for title, kind in (("its own echo", EchoingRoom), ("its own echo, with clocks that drift", DriftingRoom)):
        report(title, sum((fates_over_narration(recogniser, nobody, delay, kind) for delay in DELAYS), Counter()))


if __name__ == "__main__":
    main()
