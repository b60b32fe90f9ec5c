"""A five-player game against the installed command, in the virtual room: all by voice, but for the Night's keys."""

import json
import sys
from pathlib import Path

import pytest

from benchmarks.virtual_table import enter_room, saved_position
from companion.games.treachery_hill import prompts
from tests.support.spoken import Keys, check_game_by_voice, in_the_room, play_by_voice

MODULE = "tests.games.treachery_hill.test_by_voice"
PLAYERS = ("Mara", "Tom", "Anna", "Leo", "David")
KILLER = "David"


@pytest.mark.long
def test_a_whole_game(virtual_room, home, whisper):
    played = in_the_room(MODULE, home)
    check_game_by_voice(home, played, whisper, ("killer-dead",))
    assert played["keys"] == len(PLAYERS)
    assert saved_position(home).state.killer == KILLER


def choose(position, tries):
    """They search one room, the Killer strikes in the night, and in the morning somebody guesses right."""
    state, book = position.state, position.game.book
    if state.phase == "introductions":
        said = ("My character is Lady Winter, a singer", "Choose for me", "Skip the introductions")
        return said[len(PLAYERS) - len(state.awaited)]
    if state.phase == "roles":
        return "We are ready"
    if state.phase == "night":
        return Keys(f"yb{prompts.key_of(state, 'Anna')}" if state.awaited[0].name == KILLER else "ng1")
    if challenge := state.challenge:
        if challenge.rolling:
            return "I rolled a one" if challenge.kind == "assault" else "I rolled a five"
        if challenge.kind == "passage":
            return "I'll push it" if challenge.spent else "Leo helps"
        return "Pay the cost"
    if state.day > 1:
        return f"Tom assaults {KILLER}"
    room, place = next(iter(state.castle.places.items()))
    if not place.entered:
        return f"We go to the {book.rooms[room].names[0]}"
    unseen = [thing.names[0] for id, thing in book.rooms[room].things.items() if id not in place.seen]
    if unseen or not place.posed:
        return f"Examine the {(unseen or book.rooms[room].lock)[0]}"
    if not place.opened:
        return f"Our answer is {book.puzzles[place.puzzle].answers[0]}" if place.hints else "Give us a hint"
    return "Call the night"


if __name__ == "__main__":
    enter_room(MODULE, echo=True)
    arguments = ["play", "treachery-hill", "--players", ",".join(PLAYERS), "--cards", "real", "--seed", "4"]
    print(json.dumps(play_by_voice(Path(sys.argv[1]), arguments, choose)))
