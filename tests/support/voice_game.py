"""Plays one whole game by voice against the installed command, inside a virtual room. Prints what happened, as JSON.

Usage: python -m tests.support.voice_game HOME MODE CARDS
"""

import json
import random
import sys
import time
from pathlib import Path

from benchmarks.virtual_table import Person, Recording, enter_room, saved_position, start_companion
from companion.app.catalogue import open_game
from companion.app.household import Household
from companion.speech.audio import HEARING_RATE, write_audio
from tests.support.players import CARDS, as_move, careful_sentence, sharply

MOST_SENTENCES = 40


def seed_of_a_short_game(mode, cards):
    """Long enough to count, and the fewest words to sit through."""
    lengths = {}
    for seed in range(60):
        session = Household(keeping=False).new_game(open_game("murderous-ghosts"), mode, None, cards, seed)
        whim, words = random.Random(seed), 0
        while not session.ended:
            move = as_move(sharply(session.play.now, whim), whim)
            words += sum(len(cue.text.split()) for cue in session.play.move(move, ""))
        if session.play.now.number >= 16:
            lengths[seed] = words
    return min(lengths, key=lengths.get)


def rephrased(sentence, position, tries):
    """Somebody who is not understood speaks more slowly, and then takes the companion's offer to answer by number."""
    if tries >= 2 and sentence in CARDS:
        sentence = f"I drew the {sentence}"
    labels = [option.phrasing.label for option in position.expectation.options if option.numbered]
    by_number = tries >= 2 and sentence in labels
    return f"number {labels.index(sentence) + 1}" if by_number else sentence, (1, 0.8, 1.15, 0.9)[tries % 4]


def main(home, mode, cards):
    seed = seed_of_a_short_game(mode, cards)
    home, whim, person = Path(home), random.Random(seed), Person()
    loudspeaker = Recording("speaker.monitor")
    companion = start_companion(home, "play", "murderous-ghosts", "--mode", mode, "--cards", cards, "--seed", str(seed))
    said, sentence, position, tries = [], None, None, 0
    try:
        assert loudspeaker.wait_for_speech(time.monotonic(), limit=60), "the companion never spoke"
        while len(said) < MOST_SENTENCES:
            loudspeaker.wait_for_quiet(2.0, level=0.012)
            before, position = position, saved_position(home)
            if position.state.ended:
                break
            if before is None or before.number != position.number:
                sentence, tries = careful_sentence(position, whim), 0
            said.append(sentence)
            person.say(*rephrased(sentence, position, tries))
            tries += 1
            loudspeaker.wait_for_speech(time.monotonic(), limit=4)
        status = companion.wait(120)
    finally:
        companion.kill()
        write_audio(home / "loudspeaker.wav", loudspeaker.close(), HEARING_RATE)
    print(json.dumps({"said": said, "status": status}))


if __name__ == "__main__":
    enter_room("tests.support.voice_game", echo=True)
    main(*sys.argv[1:])
