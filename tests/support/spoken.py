"""Playing a game by voice against the installed command, inside a virtual room, with a synthetic player."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass

from benchmarks.speech.narration import word_errors
from benchmarks.virtual_table import ROOT, Person, Recording, play_into_room, saved_position, start_companion
from companion.app.cli.hear import dictated
from companion.speech.audio import HEARING_RATE, read_audio, write_audio
from companion.storage.saves import Saves

MOST_SENTENCES = 90
SPEEDS = (1, 0.85, 1.1, 0.9, 1)
"""Somebody who is not understood says it differently each time."""
MOST_TRIES = len(SPEEDS)
_FAINT = 0.012
# A soft soundscape, so that the player can tell even a distant ghost from the end of a turn.
SETTINGS = "speed: 1.3\nambience: 0.2\nvoices: quick\n"


@dataclass(frozen=True)
class Keys:
    pressed: str


class LiveGame:
    """The installed command, running in the room. Whatever is done to it returns once the loudspeaker is `quiet`."""

    def __init__(self, home, arguments, quiet=2.0):
        self.home, self._arguments, self._quiet = home, arguments, quiet
        self.status = None
        """The command's exit status, if the game reached an ending."""

    def __enter__(self):
        self.home.mkdir(parents=True, exist_ok=True)
        if not (self.home / "settings.yaml").exists():
            (self.home / "settings.yaml").write_text(SETTINGS)
        with ExitStack() as opened:
            self._loudspeaker = Recording("speaker.monitor")
            opened.callback(lambda: write_audio(self.home / "loudspeaker.wav", self._loudspeaker.close(), HEARING_RATE))
            self._keyboard, terminal = os.openpty()
            opened.callback(os.close, self._keyboard)
            opened.callback(os.close, terminal)
            self._companion = start_companion(self.home, *self._arguments, keyboard=terminal)
            opened.callback(self._companion.kill)
            assert self._loudspeaker.wait_for_speech(time.monotonic(), limit=90), "the companion never spoke"
            self._loudspeaker.wait_for_quiet(self._quiet, level=_FAINT)
            self._opened = opened.pop_all()
        return self

    def __exit__(self, failure, *_):
        with self._opened:
            if not failure and self.has_ended:
                # An ending stays until the table moves on.
                os.write(self._keyboard, b"save and quit\r")
                self.status = self._companion.wait(120)

    @property
    def position(self):
        return saved_position(self.home)

    @property
    def has_ended(self):
        position = self.position
        return bool(position.game.ending(position.state))

    @property
    def transcript(self):
        return (self.home / "transcript.txt").read_text()

    def hear(self, samples, patience=5.0):
        """Play a sound in the room, and give the companion `patience` seconds to begin an answer."""
        play_into_room(samples)
        self._wait_for_answer(patience)

    def press(self, keys):
        os.write(self._keyboard, keys.pressed.encode())
        self._wait_for_answer(5.0)

    def _wait_for_answer(self, patience):
        self._loudspeaker.wait_for_speech(time.monotonic(), limit=patience)
        self._loudspeaker.wait_for_quiet(self._quiet, level=_FAINT)


def play_by_voice(home, arguments, choose, until=None, quiet=2.0):
    """Play in a room. Whenever the loudspeaker has been `quiet`, do what `choose(position, tries)` returns."""
    person, said, keys, made, tries = Person(), [], 0, None, 0
    with LiveGame(home, arguments, quiet) as game:
        while len(said) < MOST_SENTENCES:
            position, before, made = game.position, made, moves_made(home)
            if game.has_ended or (until and until(position)):
                break
            tries = tries + 1 if before == made else 0
            assert tries < MOST_TRIES, f"it never took {said[-1]!r}:\n{game.transcript[-2000:]}"
            chosen = choose(position, tries)
            if isinstance(chosen, Keys):
                keys += 1
                game.press(chosen)
            else:
                said.append(chosen)
                game.hear(person.speech(chosen, SPEEDS[tries]))
    return {"said": said, "keys": keys, "status": game.status}


def moves_made(home):
    """Return how many steps have been saved, not counting a timer's silent ones."""
    with closing(Saves(home / "games.sqlite")) as saves:
        return sum(
            step.cues != "[]" or bool(step.said) or not step.automatic for step in saves.steps(saves.games()[0].id)
        )


def spoken_moves(home):
    """Return the words of each move that was made aloud."""
    with closing(Saves(home / "games.sqlite")) as saves:
        return [step.said for step in saves.steps(saves.games()[0].id) if step.said]


def in_the_room(module, *arguments):
    """Run a module that calls `enter_room`, and return the JSON that it prints."""
    done = subprocess.run([sys.executable, "-m", module, *arguments], cwd=ROOT, capture_output=True, timeout=1500)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def check_game_by_voice(home, played, whisper, endings):
    position = saved_position(home)
    assert played["status"] == 0
    assert position.game.ending(position.state) in endings
    # No move without a sentence, which is what acting on its own voice would look like, and few sentences repeated.
    moves = len(spoken_moves(home))
    assert 15 <= moves <= len(played["said"]) <= 1.35 * moves + 1
    printed = [line for line in (home / "transcript.txt").read_text().splitlines() if not line.startswith("> ")]
    heard = dictated(whisper, read_audio(home / "loudspeaker.wav"))
    # A word spelled out is also said whole, and the recogniser makes little of lone letters.
    errors, words = word_errors(*(re.sub(r"\b[A-Z]\b\.", "", text) for text in (" ".join(printed), heard)))
    assert errors < 0.35 * words
