from argparse import Namespace

import pytest

from companion.app.catalogue import open_game
from companion.app.cli import books
from tests.support.dialogue import Dialogue


@pytest.fixture
def templates_alone(monkeypatch):
    """Leave the model out, for rules that must hold however it was trained."""
    monkeypatch.setattr("companion.language.model.reader.can_read", lambda grammar, text: False)


@pytest.fixture
def road(imported):
    text = """1
A road. Turn to 2.

2
A guard. If you want to attack him, turn to 3. To talk to him, turn to 4. To run away, turn to 10.

3
If you win, turn to 4. If not, turn to 10.

4
If you have the lantern, turn to 5. Otherwise, turn to 10.

5
Home.

10
Lost.
"""
    return Dialogue(imported(text), cards="virtual")


@pytest.fixture
def starter():
    books.new_book(Namespace(id="ferry"))
    return open_game("ferry")


@pytest.fixture
def reader(imported):
    text = """The Mill

You need two dice.

1
The mill is dark. If you want to open the red door, turn to 3. To take the stairs, turn to 142. To wait, turn to 2.

2
A miller comes. If you win, turn to 3. If not, turn to 4.

3
Flour, with <b>footprints</b> and {braces}. Lose 2 NERVE. Go back to 1.

4
You are ground fine.

142
A loft. Turn to 4, or turn to 99.
"""
    return Dialogue(imported(text), cards="virtual")
