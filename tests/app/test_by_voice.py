"""The installed command, on real audio devices in the virtual room, with a synthetic player."""

import json
import subprocess
import sys

import pytest

from benchmarks.narration import word_errors
from benchmarks.virtual_table import ROOT, saved_position
from companion.app.hear import dictated
from companion.session.play import CUES
from companion.speech.audio import read_audio
from companion.storage.saves import Saves

pytestmark = pytest.mark.usefixtures("virtual_room")


def in_the_room(module, *arguments):
    done = subprocess.run([sys.executable, "-m", module, *arguments], cwd=ROOT, capture_output=True, timeout=1200)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("mode", "cards"),
    [
        pytest.param("companion-mc", "real", marks=pytest.mark.long),
        pytest.param("companion-mc", "virtual", marks=pytest.mark.long),
        ("human-mc", "real"),
    ],
)
def test_a_whole_game(home, whisper, mode, cards):
    home.mkdir()
    # A soft soundscape, so that the player can tell even a distant ghost from the end of a turn.
    (home / "settings.yaml").write_text("speed: 1.3\nambience: 0.2\n")
    played = in_the_room("tests.support.voice_game", home, mode, cards)
    steps = Saves(home / "games.sqlite").steps(1)
    assert played["status"] == 0
    assert saved_position(home).state.ended in ("escaped", "at-rest", "murdered", "lost")
    # No move without a sentence, which is what acting on its own voice would look like, and few sentences repeated.
    assert 15 <= len(steps) - 1 <= len(played["said"]) <= 1.35 * len(steps)
    written = " ".join(cue.text for step in steps for cue in CUES.validate_json(step.cues))
    errors, words = word_errors(written, dictated(whisper, read_audio(home / "loudspeaker.wav")))
    assert errors < 0.35 * words


def test_stop_cuts_the_narration_and_chatter_does_not(home):
    assert in_the_room("tests.support.room_scenes", "interrupt", home) == {
        "speaking after chatter": True,
        "speaking after stop": False,
        "speaking after carry on": True,
    }


@pytest.mark.long
def test_the_menu_by_voice(home):
    assert in_the_room("tests.support.room_scenes", "menu", home) == {"cards": "real", "mode": "companion-mc"}


@pytest.mark.long
def test_an_unplugged_microphone_pauses_the_game_and_it_is_picked_up_again(home):
    assert in_the_room("tests.support.room_scenes", "unplug", home) == {"lost": True, "back": True, "entry": 14}


@pytest.mark.long
def test_the_doctor_walks_through_it_aloud(home):
    found = in_the_room("tests.support.room_scenes", "doctor", home)
    assert found["status"] == 0, found["transcript"]
    assert "reaches the microphone after" in found["transcript"]
