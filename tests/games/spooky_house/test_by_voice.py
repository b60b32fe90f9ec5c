"""One hand, with dictation, against the installed command on real audio devices in the virtual room."""

import json
import sys
from pathlib import Path

import pytest

from benchmarks.speech.narration import word_errors
from benchmarks.virtual_table import enter_room, saved_position
from tests.games.spooky_house.player import Player
from tests.support.spoken import in_the_room, play_by_voice

MODULE = "tests.games.spooky_house.test_by_voice"
KEPT = (
    "Martha found it on the first morning, and she told nobody about it.",
    "She drew the curtains and said stop.",
    "By supper time the whole house smelled of rain.",
)
SCRIPT = (
    "draw a card",
    *KEPT[:2],
    "The dog would not come in from the garden.",
    "scratch that",
    "read that back",
    "next card",
    KEPT[2],
    "end of entry",
)


@pytest.mark.long
def test_a_hand_with_dictation(virtual_room, home):
    seed = next(seed for seed in range(60) if moved_in(seed).hand["face_down"] == 2)
    moved_in(seed, keeping=True).user_data.saves.close()
    played = in_the_room(MODULE, home)
    position = saved_position(home)
    state = position.game.view(position.state, None)
    errors, words = word_errors(" ".join(KEPT), state["entry"])
    assert len(played["said"]) <= len(SCRIPT) + 2
    assert (state["pile"], bool(state["reactions"])) == (11, True)
    assert errors <= 0.15 * words, state["entry"]
    assert all(word in state["entry"] for word in ("Martha", "stop", "."))
    assert len(list((home / "recordings").glob("larkspur-1-1-*.flac"))) >= len(KEPT)


def moved_in(seed, **setup):
    player = Player.moved_in("Martha Hale, 34, she", cards="virtual", seed=seed, **setup)
    player.play("keep my recordings")
    return player


def play(home):
    said = []

    def choose(position, tries):
        """A question leaves the saved game as it was, so it is not tried again."""
        if not tries or said[-1] == "read that back":
            said.append(SCRIPT[len(said)])
        return said[-1]

    return play_by_voice(home, ["resume"], choose, until=lambda position: bool(position.state.reactions))


if __name__ == "__main__":
    enter_room(MODULE, echo=True)
    print(json.dumps(play(Path(sys.argv[1]))))
