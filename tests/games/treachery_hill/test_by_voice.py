"""A five-player game against the installed command, in the virtual room: all by voice, but for the Night's keys."""

import json
import sys
from pathlib import Path

import pytest

from benchmarks.virtual_table import enter_room, saved_position
from tests.support.first_person_castle import ARGUMENTS, KILLER, PLAYERS, first_person_move
from tests.support.party import Party, check_party
from tests.support.spoken import LiveGame, check_game_by_voice, in_the_room

MODULE = "tests.games.treachery_hill.test_by_voice"
VOICES = {"Mara": "high woman", "Tom": "low man", "Anna": "low woman", "Leo": "high man", "David": "middle man"}


@pytest.mark.long
def test_a_game_for_five_who_talk_between_moves(virtual_room, recordings, home, whisper):
    played = in_the_room(MODULE, home)
    check_party(played)
    check_game_by_voice(home, played, whisper, ("killer-dead",))
    assert played["keys"] == len(PLAYERS)
    assert saved_position(home).state.killer == KILLER


def credited(before, after):
    """Return who was taken to have introduced themselves, led the way, helped, hindered, haunted or attacked."""
    was, now = before.challenge, after.challenge
    if now and not was and now.kind == "passage":
        return now.guest
    if now and was and len(now.spent) > len(was.spent):
        return now.spent[-1]
    for name, guest in after.guests.items():
        if (guest.character, guest.haunted) != (before.guests[name].character, before.guests[name].haunted):
            return name
    return after.assailant if after.assailant != before.assailant else None


if __name__ == "__main__":
    enter_room(MODULE, echo=True)
    print(json.dumps(Party(VOICES, first_person_move, credited).play(LiveGame(Path(sys.argv[1]), ARGUMENTS))))
