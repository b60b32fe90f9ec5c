"""Real people saying "stop" over the narration and its soundscape, 6 dB above its echo, in a simulated room."""

import numpy as np

from benchmarks.corpus import clips
from benchmarks.report import arguments, heading, row, share
from benchmarks.speech.echoing_room import ECHO_GAIN, EchoingRoom
from benchmarks.speech.scenes import Outcome, focus_at
from companion.app import engines
from companion.app.catalogue import open_game
from companion.core.cues import Cue
from companion.speech.audio import HEARING_RATE, Samples, silence
from companion.speech.listening.listener import Listener
from companion.speech.sound.loudness import levelled
from companion.storage.settings import Settings

DELAYS = (0.1, 0.3, 0.55)


def narration(sentences: int) -> list[Cue]:
    rooms = open_game("murderous-ghosts").book.rooms.values()
    return [Cue("room", text) for room in rooms for text in room.lines["arrive"].say][:sentences]


def above_the_echo(speech: Samples, decibels: float = 6) -> Samples:
    """The narration is levelled the same way, so this compares the two while each is sounding."""
    return levelled(speech) * np.float32(ECHO_GAIN * 10 ** (decibels / 20))


def trial(recogniser, stops: list[Samples], delay: float, misses: bool = False) -> tuple[int, int]:
    """How many were obeyed, and how many other actions were taken."""
    renderer, mixer = engines.stage(Settings(), seed=0)
    mixer.change_soundscape("drips")
    focus = focus_at("ghost")
    room = EchoingRoom(mixer, Listener(recogniser, lambda: focus), delay)
    for clip in renderer.clips(narration(2 + len(stops))):
        mixer.add(clip)
    obeyed = others = 0
    for index, stop in enumerate([silence(2, HEARING_RATE), *stops]):
        outcome = Outcome()
        for heard in room.run(np.pad(above_the_echo(stop), (3 * HEARING_RATE, 2 * HEARING_RATE))):
            outcome.texts.append(heard.hearing)
            outcome.add(focus.match(heard.hearing), prompted=True)
        hushed = index > 0 and any(move.intent == "hush" for move in outcome.acts)
        obeyed, others = obeyed + hushed, others + len(outcome.acts) - hushed
        if misses and index and not hushed:
            print("   ", [(h.free, h.steered[:1], h.over) for h in outcome.texts])
    assert mixer.busy, "the narration ran out"
    return obeyed, others


def main() -> None:
    args = arguments(__doc__, times=4)
    found = (clip for folder in ("commands", "words") for clip in clips(folder, args.half))
    stops = [clip.samples for clip in found if clip.label == "stop"] * args.times
    recogniser = engines.recogniser(args.recognizer)
    heading(["Echo delay", "Obeyed first time", "Other actions"])
    for delay in DELAYS:
        obeyed, others = trial(recogniser, stops, delay, args.misses)
        row(f"{delay * 1000:.0f} ms", share(obeyed, len(stops)), others)


if __name__ == "__main__":
    main()
