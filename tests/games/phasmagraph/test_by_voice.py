"""Whole seances against the installed command, on real audio devices in the virtual room, with synthetic players."""

import json
import sys
from pathlib import Path

import pytest

from benchmarks.virtual_table import enter_room, saved_position
from tests.support.first_person_seance import ARGUMENTS, EXCHANGES, first_person_move
from tests.support.party import Party, check_party
from tests.support.spoken import LiveGame, check_game_by_voice, in_the_room, play_by_voice

MODULE = "tests.games.phasmagraph.test_by_voice"
VOICES = {"Mara": "high woman", "Tom": "low man", "Anna": "low woman", "Ben": "high man"}
QUESTIONS = (
    *("Are you my grandmother?", "Who killed you?", "Did you know him well?", "Where did you die?"),
    *("Are you a man or a woman?", "What do you want from us?", "Are we in danger?", "Why have you come back?"),
)
SOLO_ANSWERS = 9


@pytest.mark.long
def test_a_seance_for_four_who_talk_between_moves(virtual_room, recordings, home, whisper):
    played = in_the_room(MODULE, home, "human-medium")
    check_party(played)
    check_game_by_voice(home, played, whisper, ("goodbye",))
    assert len(saved_position(home).state.answers) == len(EXCHANGES)


@pytest.mark.long
def test_a_seance_alone(virtual_room, home, whisper):
    check_game_by_voice(home, in_the_room(MODULE, home, "spirit"), whisper, ("goodbye",))


def credited(before, after):
    """Return who was taken to have led, laid a card, asked or answered."""
    if len(after.answers) > len(before.answers):
        return after.answers[-1].by
    if len(after.face_down) > len(before.face_down):
        return after.face_down[-1].owner
    if after.question and not before.question:
        return after.question.asker
    return None if before.medium else after.medium


def sentence_alone(position, tries):
    state = position.state
    asked = len(state.answers)
    if state.phase == "between":
        return "Sit again." if asked < SOLO_ANSWERS else "We say goodbye."
    if state.phase == "asking":
        return "No more questions." if asked >= SOLO_ANSWERS else QUESTIONS[(asked + tries) % len(QUESTIONS)]
    if state.phase in ("first-card", "second-card"):
        return "Sam lays a card."
    return {"call": "Is anybody there?", "message": "Do you have a message for us?"}[state.phase]


def play(home, mode):
    # The ritual has long silences in it, and the spirit's spelling has longer.
    if mode == "spirit":
        arguments = ["play", "phasmagraph", "--mode", mode, "--players", "Sam", "--cards", "virtual", "--seed", "1"]
        return play_by_voice(home, arguments, sentence_alone, quiet=4.0)
    return Party(VOICES, first_person_move, credited).play(LiveGame(home, (*ARGUMENTS, "--seed", "1"), quiet=2.5))


if __name__ == "__main__":
    enter_room(MODULE, echo=True)
    print(json.dumps(play(Path(sys.argv[1]), sys.argv[2])))
