"""The menu and its games, driven by JSON lines in this process, with a home folder of real files."""

import json

from companion.app import json_lines
from companion.app.catalogue import open_game
from companion.app.menu.navigation import Navigator
from companion.app.user_data import UserData
from companion.session.messages import Said
from tests.support.dialogue import Dialogue

FOUR = ("Ann", "Bob", "Cy", "Dee")


class AtTheMenu(Dialogue):
    def __init__(self):
        self.user_data = UserData()
        self.navigator = Navigator(self.user_data, seed=1)
        self._stream = json_lines.Stream(self.navigator.menu(first=True), self.navigator, None)
        self.last = self._stream.first

    @property
    def session(self):
        return self._stream.session

    def say(self, line, player=None):
        self.last = self._stream.answer(line if isinstance(line, str) else json.dumps(line))
        return self.last


def save(game, *lines, players=None, **choices):
    """Leave a saved game in the home folder."""
    session = UserData().new_game(open_game(game), players=players, seed=1, **choices)
    for line in lines:
        assert session.hear(Said(line)).accepted, line
    return session


def saved():
    return [save.name for save in UserData().saves.games()]


def hours_pass(hours):
    """Make every deletion that much older."""
    with UserData().saves._db as database:
        database.execute("UPDATE deletions SET at = datetime(at, ?)", (f"-{hours} hours",))
