"""Short scenes against the installed command, inside a virtual room. Prints what happened, as JSON.

Usage: python -m tests.support.room_scenes SCENE HOME
"""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from benchmarks.virtual_table import Person, Recording, enter_room, play_into_room, saved_position, start_companion


@contextmanager
def running(home, *arguments, **options):
    loudspeaker, companion = Recording("speaker.monitor"), start_companion(home, *arguments, **options)
    try:
        assert loudspeaker.wait_for_speech(time.monotonic(), limit=60), transcript(home)
        yield loudspeaker, companion
    finally:
        companion.kill()
        loudspeaker.close()


def transcript(home):
    return (home / "transcript.txt").read_text()


def shown(home, text, limit=40):
    deadline = time.monotonic() + limit
    while text not in transcript(home) and time.monotonic() < deadline:
        time.sleep(0.1)
    return text in transcript(home)


def interrupt(home, person):
    home.mkdir()
    (home / "settings.yaml").write_text("speed: 0.8\n")
    speech, found = [person.speech(text) for text in ("I had the pizza", "stop talking", "carry on")], {}
    with running(home, "play", "murderous-ghosts") as (loudspeaker, _):
        # The recogniser loads behind the greeting.
        time.sleep(10)
        for samples, name in zip(speech, ("chatter", "stop", "carry on"), strict=True):
            play_into_room(samples)
            time.sleep(4)
            found[f"speaking after {name}"] = len(loudspeaker.loud_since(time.monotonic() - 2)) > 20
    return found


def menu(home, person):
    with running(home) as (loudspeaker, _):
        steps = {"Murderous Ghosts": "Who runs", "you be the MC": "Who is playing", "just me": "Real cards"}
        for text, answer in (steps | {"real cards": "What is your name"}).items():
            for _ in range(2):
                if answer not in transcript(home):
                    loudspeaker.wait_for_quiet()
                    person.say(text)
                    shown(home, answer, limit=5)
    setup = saved_position(home).state.setup
    return {"cards": setup.cards, "mode": setup.mode}


def unplug(home, person):
    def plug_in():
        source = ["module-remap-source", "master=room.monitor", "source_name=usb"]
        return subprocess.check_output(["pactl", "load-module", *source], text=True).strip()

    module = plug_in()
    with Path(os.environ["ALSA_CONFIG_PATH"]).open("a") as config:
        config.write("pcm.usb { type pulse device usb }\n")
    with running(home, "play", "murderous-ghosts", "--microphone", "USB") as (loudspeaker, _):
        # PulseAudio would move the stream to another source, where real hardware just stops.
        subprocess.run(["pactl", "suspend-source", "usb", "1"], check=True)
        lost = shown(home, "I have lost the microphone")
        subprocess.run(["pactl", "unload-module", module], check=True)
        time.sleep(10)
        plug_in()
        back = shown(home, "I am back")
        loudspeaker.wait_for_speech(time.monotonic())
        loudspeaker.wait_for_quiet()
        person.say("turn to fourteen")
        shown(home, "> turn to", limit=10)
    return {"lost": lost, "back": back, "entry": saved_position(home).state.entry}


def doctor(home, person):
    with running(home, "doctor") as (loudspeaker, companion):
        assert shown(home, "say: queen of hearts", limit=90), transcript(home)
        loudspeaker.wait_for_speech(time.monotonic())
        loudspeaker.wait_for_quiet(1.0)
        person.say("queen of hearts")
        return {"status": companion.wait(60), "transcript": transcript(home)}


if __name__ == "__main__":
    enter_room("tests.support.room_scenes", echo=True)
    scene = {"interrupt": interrupt, "menu": menu, "unplug": unplug, "doctor": doctor}[sys.argv[1]]
    print(json.dumps(scene(Path(sys.argv[2]), Person())))
