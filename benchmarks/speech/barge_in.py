"""Real people saying "stop" over the narration and its soundscape, 6 dB above its echo, in a simulated room."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np

from benchmarks.corpus import clips
from benchmarks.report import arguments, heading, row, share
from benchmarks.speech.echoing_room import ECHO_GAIN, DriftingRoom, EchoingRoom
from benchmarks.speech.scenes import Outcome, focus_at
from companion.app import engines
from companion.app.catalogue import open_game
from companion.core.cues import Cue
from companion.speech.audio import HEARING_RATE, Samples, silence
from companion.speech.listening.drift import DriftFollower
from companion.speech.listening.echo import BLOCK, MOST_DELAY, EchoCanceller
from companion.speech.listening.listener import Listener
from companion.speech.listening.subtraction import Subtractor
from companion.speech.sound.loudness import levelled
from companion.storage.settings import Settings

DELAYS = (0.1, 0.3, 0.55)
DRIFTS = {100: 3, 0: 1, 50: 1, -100: 1}
"""Each drift between the clocks, in parts in a million, with how often each recording is said at each delay."""
COLD_STARTS = (2, 3, 4)


def narration(sentences: int) -> list[Cue]:
    rooms = open_game("murderous-ghosts").book.rooms.values()
    return [Cue("room", text) for room in rooms for text in room.lines["arrive"].say][:sentences]


def above_the_echo(speech: Samples, decibels: float = 6) -> Samples:
    """The narration is levelled the same way, so this compares the two while each is sounding."""
    return levelled(speech) * np.float32(ECHO_GAIN * 10 ** (decibels / 20))


class _FixedDelay(DriftFollower):
    def correct(self, late: float, precision: float) -> None:
        pass


class UnfollowingCanceller(EchoCanceller):
    """The baseline, which does as the first release did: it moves the reference only if the echo is out of reach."""

    def __init__(self) -> None:
        super().__init__()
        self.follower = _FixedDelay(MOST_DELAY * HEARING_RATE)

    def _follow_jump(self) -> None:
        pass

    def _follow_drift(self, lag: int) -> None:
        if not self._is_in_reach(lag):
            self._webrtc.reset()
            self._subtractor = Subtractor(BLOCK)
            self.follower.restart(lag - 0.04 * HEARING_RATE, 0.0)


@cache
def _spoken(sentences: int) -> list:
    return list(engines.stage(Settings(), seed=0)[0].clips(narration(sentences)))


def narrating_room(recogniser, delay: float, ppm: float, canceller=EchoCanceller, seed: int = 0) -> EchoingRoom:
    """Return a room in which the narration is about to begin. The seed picks the reverberation and the first line."""
    mixer, focus, spoken = engines.stage(Settings(), seed=seed)[1], focus_at("ghost"), _spoken(8)
    mixer.change_soundscape("drips")
    for clip in spoken[seed % len(spoken) :] + spoken * 2:
        mixer.add(clip)
    listener = Listener(recogniser, lambda: focus)
    listener.canceller = canceller()
    return DriftingRoom(mixer, listener, delay, seed, ppm)


def interrupt(room: EchoingRoom, stop: Samples, after: float, misses: bool = False) -> Counter[str]:
    """Say "stop" after so many seconds. Count the try, whether it was obeyed, and any other actions."""
    focus, outcome = focus_at("ghost"), Outcome()
    if room.mixer.queued < 30:
        for clip in _spoken(8):
            room.mixer.add(clip)
    for heard in room.run(np.pad(above_the_echo(stop), (round(after * HEARING_RATE), 2 * HEARING_RATE))):
        outcome.texts.append(heard.hearing)
        outcome.add(focus, heard.hearing)
    hushed = bool(stop.any()) and any(move.intent == "hush" for move in outcome.acts)
    if misses and stop.any() and not hushed:
        print("   ", after, [(h.free, h.steered[:1], h.over) for h in outcome.texts])
    return Counter(tries=int(stop.any()), obeyed=int(hushed), others=len(outcome.acts) - hushed)


def settled(room: EchoingRoom, stops: list[Samples], misses: bool = False) -> Counter[str]:
    """Interrupt one long narration again and again, from its tenth second on."""
    return sum((interrupt(room, stop, 3, misses) for stop in [silence(2, HEARING_RATE), *stops]), Counter())


def measure(recogniser, stops: list[Samples], ppm: float, canceller, misses: bool) -> tuple[Counter[str], Counter[str]]:
    """Return the counts for narration that has settled, and for a new listener's first few seconds."""
    warm, cold = Counter(), Counter()
    for delay in DELAYS:
        warm += settled(narrating_room(recogniser, delay, ppm, canceller), stops, misses)
    for seed, (delay, stop) in enumerate(product(DELAYS, stops)):
        room = narrating_room(recogniser, delay, ppm, canceller, seed)
        cold += interrupt(room, stop, COLD_STARTS[seed % len(COLD_STARTS)], misses)
    return warm, cold


def main() -> None:
    args = arguments(__doc__, times=1)
    found = (clip for folder in ("commands", "words") for clip in clips(folder, args.half))
    stops = [clip.samples for clip in found if clip.label == "stop"] * args.times
    recogniser = engines.recogniser(args.recognizer)
    cancellers = {"ours": EchoCanceller} | ({"not following": UnfollowingCanceller} if args.baselines else {})
    heading(["Canceller", "Drift", "Obeyed, once settled", "Obeyed, 2 to 4 s from a cold start", "Other actions"])
    for (name, canceller), (ppm, times) in product(cancellers.items(), DRIFTS.items()):
        counts = measure(recogniser, stops * times, ppm, canceller, args.misses)
        obeyed = (share(count["obeyed"], count["tries"]) for count in counts)
        row(name, f"{ppm} ppm", *obeyed, sum(count["others"] for count in counts))


if __name__ == "__main__":
    main()
