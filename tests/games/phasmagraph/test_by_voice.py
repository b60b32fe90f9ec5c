"""Whole seances against the installed command, on real audio devices in the virtual room, with a synthetic player."""

import json
import sys
from pathlib import Path

import pytest

from benchmarks.virtual_table import enter_room
from companion.games.phasmagraph import rules
from tests.support.spoken import check_game_by_voice, in_the_room, play_by_voice

MODULE = "tests.games.phasmagraph.test_by_voice"
PLAYERS = {"human-medium": "Mara,Tom,Anna,Ben", "spirit": "Sam"}
QUESTIONS = (
    *("Are you my grandmother?", "Who killed you?", "Did you know him well?", "Where did you die?"),
    *("Are you a man or a woman?", "What do you want from us?", "Are we in danger?", "Why have you come back?"),
)
ANSWERS = ("A red card.", "Six of clubs, father.", "A black card.", "King and ace, grandmother.")
SOLO_ANSWERS = 9


@pytest.mark.long
@pytest.mark.parametrize("mode", PLAYERS)
def test_a_whole_seance(virtual_room, home, whisper, mode):
    check_game_by_voice(home, in_the_room(MODULE, home, mode), whisper, ("goodbye",))


def sentence(position, tries):
    """In company each round has its two opening questions. Somebody who is not heard calls the companion by name."""
    state = position.state
    asked = len(state.answers)
    if state.phase == "between":
        said = "Sit again." if asked < SOLO_ANSWERS else "We say goodbye."
    elif state.phase == "choosing":
        said = f"{rules.may_lead(state)[0]} has the highest card."
    elif state.phase in ("first-card", "second-card"):
        said = f"{next(name for name in rules.may_lay(state) if name not in state.subjects)} lays a card."
    elif state.phase == "asking":
        done = asked >= SOLO_ANSWERS if state.alone else not state.face_down
        said = "No more questions." if done else QUESTIONS[(asked + tries) % len(QUESTIONS)]
    elif state.phase == "answering":
        said = ANSWERS[(asked + 2 * (tries > 1)) % len(ANSWERS)]
    else:
        said = {"call": "Is anybody there?", "message": "Do you have a message for us?"}[state.phase]
    return f"Companion, {said}" if tries and not state.alone else said


def play(home, mode):
    cards = "virtual" if mode == "spirit" else "real"
    arguments = ["play", "phasmagraph", "--mode", mode, "--players", PLAYERS[mode], "--cards", cards, "--seed", "1"]
    # The ritual has long silences in it, and the spirit's spelling has longer.
    return play_by_voice(home, arguments, sentence, quiet=4.0 if mode == "spirit" else 2.5)


if __name__ == "__main__":
    enter_room(MODULE, echo=True)
    print(json.dumps(play(Path(sys.argv[1]), sys.argv[2])))
