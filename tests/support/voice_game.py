"""Plays one whole game by voice against the installed command, inside a virtual room. Prints what happened, as JSON.

Usage: python -m tests.support.voice_game HOME MODE CARDS SEED
"""

import json
import random
import sys
import time
from pathlib import Path

from benchmarks.virtual_table import Person, Recording, enter_room, saved_position, start_companion
from companion.speech.audio import HEARING_RATE, write_audio
from tests.support.players import careful_sentence

MOST_SENTENCES = 150


def main(home, mode, cards, seed):
    home, whim, person = Path(home), random.Random(int(seed)), Person()
    loudspeaker = Recording("speaker.monitor")
    companion = start_companion(home, "play", "murderous-ghosts", "--mode", mode, "--cards", cards, "--seed", seed)
    said, sentence, position = [], None, None
    try:
        assert loudspeaker.wait_for_speech(time.monotonic(), limit=60), "the companion never spoke"
        while len(said) < MOST_SENTENCES:
            loudspeaker.wait_for_quiet()
            before, position = position, saved_position(home)
            if position.state.ended:
                break
            if before is None or before.number != position.number:
                sentence = careful_sentence(position, whim)
            said.append(sentence)
            # Somebody who was not understood says it differently.
            person.say(sentence, speed=(1, 0.8, 1.15, 0.9)[(said.count(sentence) - 1) % 4])
            loudspeaker.wait_for_speech(time.monotonic(), limit=4)
        status = companion.wait(120)
    finally:
        companion.kill()
        write_audio(home / "loudspeaker.wav", loudspeaker.close(), HEARING_RATE)
    print(json.dumps({"said": said, "status": status}))


if __name__ == "__main__":
    enter_room("tests.support.voice_game", echo=True)
    main(*sys.argv[1:])
