from argparse import Namespace

import pytest

from companion.app import books
from companion.app.catalogue import open_game
from tests.support.dialogue import Dialogue


@pytest.fixture
def imported(tmp_path):
    def bring_in(content, file="book.txt", name="book", **flags):
        (tmp_path / file).write_bytes(content if isinstance(content, bytes) else content.encode())
        books.import_book(
            Namespace(**{"file": tmp_path / file, "name": name, "mc_book": None, "replace": False} | flags)
        )
        return open_game(name)

    return bring_in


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
