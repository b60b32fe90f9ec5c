"""Playing a game by voice against the installed command, inside a virtual room, with a synthetic player."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import dataclass

from benchmarks.speech.narration import word_errors
from benchmarks.virtual_table import ROOT, Person, Recording, saved_position, start_companion
from companion.app.cli.hear import dictated
from companion.speech.audio import HEARING_RATE, read_audio, write_audio
from companion.storage.saves import Saves

MOST_SENTENCES = 90
MOST_TRIES = 5
# A soft soundscape, so that the player can tell even a distant ghost from the end of a turn.
SETTINGS = "speed: 1.3\nambience: 0.2\n"


@dataclass(frozen=True)
class Keys:
    pressed: str


def play_by_voice(home, arguments, choose, until=None, quiet=2.0):
    """Play in a room. Whenever the loudspeaker has been `quiet`, do what `choose(position, tries)` returns."""
    home.mkdir(parents=True, exist_ok=True)
    if not (home / "settings.yaml").exists():
        (home / "settings.yaml").write_text(SETTINGS)
    person, loudspeaker = Person(), Recording("speaker.monitor")
    keyboard, terminal = os.openpty()
    companion = start_companion(home, *arguments, keyboard=terminal)
    said, keys, made, tries, status = [], 0, None, 0, None
    try:
        assert loudspeaker.wait_for_speech(time.monotonic(), limit=90), "the companion never spoke"
        while len(said) < MOST_SENTENCES:
            loudspeaker.wait_for_quiet(quiet, level=0.012)
            position, before, made = saved_position(home), made, moves_made(home)
            if position.game.ending(position.state) or (until and until(position)):
                break
            tries = tries + 1 if before == made else 0
            assert tries < MOST_TRIES, f"it never took {said[-1]!r}:\n{(home / 'transcript.txt').read_text()[-2000:]}"
            chosen = choose(position, tries)
            if isinstance(chosen, Keys):
                keys += 1
                os.write(keyboard, chosen.pressed.encode())
            else:
                said.append(chosen)
                # Somebody who is not understood says it differently.
                person.say(chosen, (1, 0.85, 1.1, 0.9, 1)[tries])
            loudspeaker.wait_for_speech(time.monotonic(), limit=5)
        if position.game.ending(position.state):
            status = companion.wait(120)
    finally:
        companion.kill()
        write_audio(home / "loudspeaker.wav", loudspeaker.close(), HEARING_RATE)
        os.close(keyboard)
        os.close(terminal)
    return {"said": said, "keys": keys, "status": status}


def moves_made(home):
    """Return how many steps have been saved, not counting a timer's silent ones."""
    with closing(Saves(home / "games.sqlite")) as saves:
        return sum(
            step.cues != "[]" or bool(step.said) or not step.automatic for step in saves.steps(saves.games()[0].id)
        )


def in_the_room(module, *arguments):
    """Run a module that calls `enter_room`, and return the JSON that it prints."""
    done = subprocess.run([sys.executable, "-m", module, *arguments], cwd=ROOT, capture_output=True, timeout=1500)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def check_game_by_voice(home, played, whisper, endings):
    steps, position = Saves(home / "games.sqlite").steps(1), saved_position(home)
    assert played["status"] == 0
    assert position.game.ending(position.state) in endings
    # No move without a sentence, which is what acting on its own voice would look like, and few sentences repeated.
    spoken_moves = sum(bool(step.said) for step in steps)
    assert 15 <= spoken_moves <= len(played["said"]) <= 1.35 * spoken_moves + 1
    printed = [line for line in (home / "transcript.txt").read_text().splitlines() if not line.startswith("> ")]
    heard = dictated(whisper, read_audio(home / "loudspeaker.wav"))
    # A word spelled out is also said whole, and the recogniser makes little of lone letters.
    errors, words = word_errors(*(re.sub(r"\b[A-Z]\b\.", "", text) for text in (" ".join(printed), heard)))
    assert errors < 0.35 * words
