"""Whole games against the installed command, on real audio devices in the virtual room, with a synthetic player."""

import json
import random
import sys
from pathlib import Path

import pytest

from benchmarks.virtual_table import enter_room
from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from tests.support.players import as_move, careful_sentence, sharply
from tests.support.spoken import check_game_by_voice, in_the_room, play_by_voice

MODULE = "tests.games.murderous_ghosts.test_by_voice"


@pytest.mark.parametrize(
    ("mode", "cards"),
    [
        pytest.param("companion-mc", "real", marks=pytest.mark.long),
        pytest.param("companion-mc", "virtual", marks=pytest.mark.long),
        ("human-mc", "real"),
    ],
)
def test_a_whole_game(virtual_room, home, whisper, mode, cards):
    played = in_the_room(MODULE, home, mode, cards)
    check_game_by_voice(home, played, whisper, ("escaped", "at-rest", "murdered", "lost"))


@pytest.mark.long
def test_a_whole_game_with_the_rich_voices(virtual_room, rich_models, home, whisper):
    played = in_the_room(MODULE, home, "companion-mc", "virtual", "rich")
    check_game_by_voice(home, played, whisper, ("escaped", "at-rest", "murdered", "lost"))
    # The game is taken off this list if the rich voices ever give way.
    assert (home / "rich-games.txt").read_text() == "1\n"


def seed_of_a_short_game(mode, cards):
    """Return the seed of the game that has the fewest words to sit through, of those with at least 16 moves."""
    lengths = {}
    for seed in range(60):
        session = UserData(keeping=False).new_game(open_game("murderous-ghosts"), mode, None, cards, seed)
        whim, words = random.Random(seed), 0
        while not session.ended:
            move = as_move(sharply(session.play.now, whim), whim)
            words += sum(len(cue.text.split()) for cue in session.play.move(move, ""))
        if session.play.now.number >= 16:
            lengths[seed] = words
    return min(lengths, key=lengths.get)


def play(home, mode, cards, voices="quick"):
    seed, meant = seed_of_a_short_game(mode, cards), []
    whim = random.Random(seed)

    def choose(position, tries):
        """After two misses, the player answers by number, and gives up an answer of their own for a listed one."""
        if not tries:
            meant.append(careful_sentence(position, whim))
        labels = [option.phrasing.label for option in position.expectation.options if option.numbered]
        if tries < 2 or not labels:
            return meant[-1]
        return f"number {labels.index(meant[-1]) + 1 if meant[-1] in labels else 1}"

    flags = ["--mode", mode, "--cards", cards, "--seed", str(seed), "--voices", voices]
    return play_by_voice(home, ["play", "murderous-ghosts", *flags], choose, quiet=3.0 if voices == "rich" else 2.0)


if __name__ == "__main__":
    enter_room(MODULE, echo=True)
    print(json.dumps(play(Path(sys.argv[1]), *sys.argv[2:])))
