"""Playing with no sight of the screen: the installed command, in the virtual room, with synthetic voices."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import jellyfish
import numpy as np
import pytest

from benchmarks.virtual_table import Person, Recording, enter_room, play_into_room, saved_position, start_companion
from companion.app import engines
from companion.app.catalogue import open_game
from companion.app.cli.hear import dictated
from companion.kit.cards import SUITS
from companion.speech.audio import HEARING_RATE, resampled
from companion.speech.sound import RATE
from companion.speech.speaking.system_voice import SystemVoice
from companion.storage.settings import SettingsFile
from tests.support.dialogue import Dialogue
from tests.support.room_scenes import running, shown, transcript
from tests.support.spoken import SETTINGS, in_the_room

MODULE = "tests.app.table.test_without_sight"
pytestmark = [pytest.mark.long, pytest.mark.usefixtures("virtual_room")]


def test_from_first_run_to_a_finished_game_with_the_terminal_thrown_away(home):
    assert in_the_room(MODULE, "first_run", home) == {"output": "voice", "ended": "goodbye", "status": 0}


def test_a_screen_reader_neither_plays_the_turn_nor_enters_the_journal(home):
    found = in_the_room(MODULE, "reader", home)
    assert found == {"moved by the reader": [0, 0], "moved by the player": [True, True], "narrated": False}


def test_a_secret_goes_to_the_earphone_or_waits_and_never_to_the_loudspeaker(home):
    found = in_the_room(MODULE, "earphone", home)
    assert found == {"at first": True, "told of the loss": True, "after": True, "aloud": False, "printed": False}


def holds(heard, cue):
    """The player's own hearing is a recogniser's, which gets a letter wrong now and then."""
    stretches = (heard[at : at + len(cue)] for at in range(len(heard)))
    return any(jellyfish.levenshtein_distance(stretch, cue) <= len(cue) // 5 for stretch in stretches)


def first_run(home):
    """The player goes by what the loudspeaker says, and by nothing else."""
    replies = {
        "play again": "save and quit",
        "use a screen reader": "yes",
        "plain lines": "you talk",
        "will you be the medium": "yes",
        "your own name": "just me",
        "shall i deal": "you deal",
        "real cards or": "you deal",
        "message for us": "do you have a message for us",
        "say goodbye": "goodbye",
        "circle is closed": "save and quit",
        "anybody there": "is anybody there",
        "how does it work": "is anybody there",
    }
    questions = ["who are you", "how did you die", "where are you buried", "no more questions"]
    person, whisper, heard_to, begun = Person(), engines.recogniser("whisper"), 0, False
    with running(home, unseen=True) as (loudspeaker, companion):
        for _ in range(30):
            if companion.poll() is not None:
                break
            loudspeaker.wait_for_quiet(3.5)
            blocks = loudspeaker.blocks[heard_to:]
            heard, heard_to = dictated(whisper, np.concatenate(blocks)).lower(), heard_to + len(blocks)
            reply = next((reply for cue, reply in replies.items() if holds(heard, cue)), None)
            print(f"{heard}\n> {reply}", file=sys.stderr)
            begun = begun or reply == "you deal"
            if reply is None and not begun:
                reply = "where am I"
            elif reply is None:
                reply, questions = questions[0], [*questions[1:], questions[0]]
            person.say(reply)
            loudspeaker.wait_for_speech(time.monotonic(), limit=8)
        status = companion.wait(60)
    position = saved_position(home)
    return {
        "output": SettingsFile(home / "settings.yaml").now.output,
        "ended": position.game.ending(position.state),
        "status": status,
    }


def reader(home):
    """A second voice reads every printed line into the room, and then each option alone, as on review."""
    os.environ["COMPANION_HOME"] = str(home)
    ghosts = Dialogue.begun(keeping=True)
    house = Dialogue(open_game("spooky-house"), cards="virtual", keeping=True)
    while not house.session.focus.dictating:
        house.play(house.moves[-1])
    (home / "settings.yaml").write_text("output: reader\n")

    def steps_saved():
        return sum(len(house.user_data.saves.steps(dialogue.session.play.save)) for dialogue in (house, ghosts))

    person, voice, found = Person(), SystemVoice(), {"moved by the reader": [], "moved by the player": []}
    for dialogue, sentence in ((house, "She found a small shoe under the stairs"), (ghosts, "a threat to me")):
        (home / "transcript.txt").unlink(missing_ok=True)
        keyboard, terminal = os.openpty()
        loudspeaker = Recording("speaker.monitor")
        companion = start_companion(home, "resume", dialogue.session.play.game.id, keyboard=terminal)
        try:
            assert shown(home, "Welcome back")
            time.sleep(5)
            before = steps_saved()
            for text in (*transcript(home).splitlines()[-3:], *dialogue.moves[:3], "undo"):
                if text.strip():
                    play_into_room(resampled(voice.render(text, 1.2), RATE, HEARING_RATE) * 0.4)
                    time.sleep(1.5)
            time.sleep(4)
            found["moved by the reader"].append(steps_saved() - before)
            os.write(keyboard, b" ")
            time.sleep(1)
            person.say(sentence)
            time.sleep(7)
            found["moved by the player"].append(steps_saved() == before + 1)
        finally:
            companion.kill()
            sound = loudspeaker.close()
    return found | {"narrated": len(dictated(engines.recogniser("whisper"), sound).split()) > 5}


def earphone(home):
    def plug_in():
        sink = ["module-null-sink", "sink_name=earphone", "norewinds=1"]
        return subprocess.check_output(["pactl", "load-module", *sink], text=True).strip()

    def names_cards(recording):
        heard = dictated(engines.recogniser("whisper"), recording.close()).lower()
        return any(suit in heard for suit in SUITS.values())

    home.mkdir()
    (home / "settings.yaml").write_text(SETTINGS)
    module, (keyboard, terminal) = plug_in(), os.openpty()
    play = ("play", "phasmagraph", "--players", "Mara,Tom", "--seed", "1", "--earphone", "EAR")
    with running(home, *play, keyboard=terminal):
        aloud, ear = Recording("speaker.monitor"), Recording("earphone.monitor")
        os.write(keyboard, b"Mara in private\r")
        assert ear.wait_for_speech(time.monotonic())
        ear.wait_for_quiet()
        found = {"at first": names_cards(ear)}
        ear = Recording("earphone.monitor")
        os.write(keyboard, b"\rTom in private\r")
        assert ear.wait_for_speech(time.monotonic())
        ear.close()
        # In the middle of the secret. PulseAudio would move an ordinary stream to the loudspeaker.
        subprocess.run(["pactl", "unload-module", module], check=True)
        found["told of the loss"] = shown(home, "I have lost the earphone")
        time.sleep(8)
        plug_in()
        ear = Recording("earphone.monitor")
        assert ear.wait_for_speech(time.monotonic())
        ear.wait_for_quiet()
        found |= {"after": names_cards(ear), "aloud": names_cards(aloud)}
    return found | {"printed": any(suit in transcript(home) for suit in SUITS.values())}


if __name__ == "__main__":
    enter_room(MODULE, echo=True)
    scene = {"first_run": first_run, "reader": reader, "earphone": earphone}[sys.argv[1]]
    print(json.dumps(scene(Path(sys.argv[2]))))
