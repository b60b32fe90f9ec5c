"""Counts the gaps that nobody directed, over real games that are narrated in real time, beside real recognition.

A gap is a time when an answer has begun and is not finished, and the mixer has nothing to play. The cache starts empty,
as on a first evening. A thread takes the loudspeaker's place, so no sound card is needed.
"""

import itertools
import os
import random
import shutil
import sys
import tempfile
import threading
import time
from argparse import ArgumentParser
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.report import heading, row, share
from benchmarks.virtual_table import Person
from companion import places
from companion.app import engines
from companion.app.catalogue import open_game
from companion.app.rich_voices import getting
from companion.app.table.voice import narrate
from companion.app.user_data import UserData
from companion.core.cues import audible
from companion.session.messages import Answer, Said
from companion.session.session import Session
from companion.speech.audio import HEARING_RATE, Samples
from companion.speech.models.store import installed
from companion.speech.sound import RATE
from companion.speech.speaking.mixer import BLOCK
from companion.speech.speaking.narrator import Narrator
from companion.speech.speaking.prefetcher import FirstInLine
from companion.storage.settings import Settings

GAMES = ("murderous-ghosts", "treachery-hill", "phasmagraph", "spooky-house")
NOTICED = 0.3
THINKING = 2.5
_MOST_MINUTES_OF_A_GAME = 4
_TALK = ("has anybody seen the bottle opener", "I really do not like the sound of that", "wait, whose turn is it now")
_OWN_WORDS = ("my grandmother's kitchen", "a dog that we had when I was small", "the lighthouse keeper", "deep water")


@dataclass
class Told:
    """How one answer came out. The times are seconds from when it was handed to the voice."""

    began: float
    first_sound: float | None = None
    first_word: float | None = None
    led_in: bool = False


class Loudspeaker:
    """Plays the mixer against the clock, and notes where it runs dry."""

    def __init__(self, narrator: Narrator, mixer) -> None:
        self.told = Told(time.monotonic())
        self.gaps: list[tuple[float, str]] = []
        self.narrated = 0.0
        self.phrases: list[str] = []
        self.open = True
        self._narrator, self._mixer = narrator, mixer
        threading.Thread(target=self._play, daemon=True).start()

    def _play(self) -> None:
        due, dry, last, mixer = time.monotonic(), 0.0, None, self._mixer
        while self.open:
            told, clip, unfinished = self.told, mixer.playing, self._narrator.busy
            mixer.render()
            since = time.monotonic() - told.began
            if told.first_sound is None and (mixer.saying or (clip and clip.sound is not None)):
                told.first_sound = since
            if mixer.saying and mixer.saying[0] in self._narrator.renderer.lead_ins and told.first_word is None:
                told.led_in = True
            elif mixer.saying and told.first_word is None:
                told.first_word = since
            if clip and clip.text and clip is not last:
                self.phrases.append((last := clip).text)
            if unfinished and told.first_sound is not None:
                self.narrated += BLOCK / RATE
                dry += 0 if clip else BLOCK / RATE
            if dry and (clip or not unfinished):
                self.gaps.append((dry, self.phrases[-1] if self.phrases else ""))
                dry = 0.0
            due += BLOCK / RATE
            time.sleep(max(0.0, due - time.monotonic()))


class Table:
    def __init__(self, voices: str, talk_every: float) -> None:
        settings, person = Settings(voices=voices), Person()
        renderer, mixer = engines.stage(settings, seed=0)
        getting.for_a_command(renderer.cast, settings)
        self.narrator = Narrator(renderer, mixer, print)
        self._recogniser = FirstInLine(
            engines.with_voiceprints(engines.recogniser("whisper")), self.narrator.prefetcher
        )
        self._talk = [person.speech(sentence) for sentence in _TALK]
        self._one_at_a_time = threading.Lock()
        self._session: Session | None = None
        self.recognitions = 0
        self.answers: list[Told] = []
        self.speaker = Loudspeaker(self.narrator, mixer)
        self._talker = threading.Thread(target=self._chatter, args=(talk_every,))
        self._talker.start()

    def play(self, game: str, seed: int, seconds: float) -> None:
        """Play a game at random, to its end or until so many seconds of it have been narrated."""
        cards, whim = "real" if game == GAMES[0] else "virtual", random.Random(seed)
        session = self._session = UserData(keeping=False).new_game(open_game(game), cards=cards, seed=seed)
        self.narrator.renderer.cast.casting.game, until = game, self.speaker.narrated + seconds
        self._tell(session.open())
        while not session.ended and self.speaker.narrated < until:
            move, seat = _choose(session, whim)
            if seat or not isinstance(move, str):
                self._tell(session.hear(Said(move, seat)) if seat else session.pass_time(move))
                continue
            time.sleep(THINKING + len(self._talk[0]) / HEARING_RATE)
            self._recognise(self._talk[0])
            if told := self._tell(session.hear(Said(move))):
                self.answers.append(told)

    def close(self) -> None:
        self.speaker.open = False
        self._talker.join()
        self.narrator.close()

    def _tell(self, answer: Answer) -> Told | None:
        if not any(cue.text for cue in audible(answer.cues)):
            return None
        self.speaker.told = Told(time.monotonic())
        narrate(self.narrator, self._session, answer)
        while self.narrator.busy:
            time.sleep(0.05)
        return self.speaker.told

    def _recognise(self, speech: Samples) -> None:
        with self._one_at_a_time:
            self._recogniser.hear(speech, self._session.focus.steering)
            self.recognitions += 1

    def _chatter(self, every: float) -> None:
        whim = random.Random(0)
        while self.speaker.open and every:
            time.sleep(whim.uniform(0, 2 * every))
            if self._session:
                self._recognise(whim.choice(self._talk))


def _choose(session: Session, whim: random.Random) -> tuple[str | float, str | None]:
    """Return a listed move. A question gets other words than its example, since no player could be foreseen."""
    options = [one for one in session.focus.grammar.options if one.examples and not one.move.seat]
    if not options:
        return whim.choice(session.moves())
    option = whim.choice(options)
    is_personal = option.move.intent == "answer" and session.play.game.id == GAMES[0]
    return whim.choice(_OWN_WORDS if is_personal else option.examples), None


def _with_an_empty_cache(folder: Path) -> None:
    for model in installed().values():
        (folder / model.id).symlink_to(model.folder)
    for measurement in places.models().glob("*.json"):
        shutil.copy(measurement, folder)
    os.environ["COMPANION_MODELS"] = str(folder)


def _times(seconds: list[float | None]) -> str:
    return "{:.2f} s, {:.2f} s".format(*np.percentile([one for one in seconds if one is not None] or [0], [50, 95]))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30, help="of narration; the pauses for moves come on top")
    parser.add_argument("--voices", choices=("auto", "rich", "quick"), default="auto")
    parser.add_argument("--talk-every", type=float, default=4, help="mean seconds between remarks; 0 for none")
    parser.add_argument("--misses", action="store_true", help="print each gap")
    args = parser.parse_args()
    sys.setswitchinterval(0.001)
    with tempfile.TemporaryDirectory() as folder:
        _with_an_empty_cache(Path(folder))
        table, each = Table(args.voices, args.talk_every), min(_MOST_MINUTES_OF_A_GAME, args.minutes / len(GAMES))
        speaker, rich = table.speaker, table.narrator.renderer.cast.casting.rich
        try:
            for seed, game in enumerate(itertools.cycle(GAMES)):
                if (left := 60 * args.minutes - speaker.narrated) <= 0:
                    break
                table.play(game, seed, min(left, 60 * each))
        finally:
            table.close()
    heading(["", f"The {'rich' if rich else 'quick'} voices"])
    row("minutes narrated, and recognitions", f"{speaker.narrated / 60:.1f}, {table.recognitions}")
    row(f"gaps of over {NOTICED} s", sum(seconds > NOTICED for seconds, _ in speaker.gaps))
    row("the longest gap", f"{max((seconds for seconds, _ in speaker.gaps), default=0):.2f} s")
    row("from a move to the first sound: median, 95th percentile", _times([one.first_sound for one in table.answers]))
    row("to the first word that is no lead-in", _times([one.first_word for one in table.answers]))
    row("answers with a lead-in", share(sum(one.led_in for one in table.answers), len(table.answers)))
    row(
        "phrases that end inside a sentence",
        share(sum(one[-1] == "," for one in speaker.phrases), len(speaker.phrases)),
    )
    for seconds, after in speaker.gaps if args.misses else ():
        print(f"    {seconds:.2f} s after: {after}")


if __name__ == "__main__":
    main()
