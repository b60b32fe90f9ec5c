"""Input that is malformed, too long or stale is refused, and changes nothing."""

import pytest

from companion.language.language import Language
from companion.session.messages import MOST_CHARACTERS, Said
from tests.support.dialogue import Dialogue


@pytest.mark.parametrize(
    "line",
    [
        *["", "x" * 1_000_000, "turn to 49", "turn to 0", "turn to -3", "turn to 99999", "turn to", "queen of hearts"],
        *['{"say": ', '{"say": 3}', "{}", '{"wait": -1}', '{"wait": NaN}', '{"wait": true}', '{"a":' * 3000],
        *['{"say": "sorrow", "seat": "Nobody"}', '{"audio": "missing.wav"}', f'{{"audio": "{__file__}"}}'],
        *['{"say": "\\ud800"}', '{"audio": "\\u0000"}'],
    ],
    ids=lambda line: line[:20],
)
def test_bad_input_gets_a_short_answer_and_changes_nothing(table, line):
    before = table.last
    answer = table.say(line)
    assert not answer["accepted"]
    assert 0 < len(table.text) < 300
    assert (answer["state"], answer["moves"]) == (before["state"], before["moves"])


def test_too_many_characters_are_refused_before_any_are_read(game, monkeypatch):
    monkeypatch.setattr(Language, "find_name", lambda *_: pytest.fail("it was read"))
    game.say("sorrow " * MOST_CHARACTERS)
    assert game.ids == ["session.too-long"]


def test_an_input_that_began_before_the_last_move_is_stale():
    session = Dialogue.begun("turn to 34", cards="virtual").session
    tap = Said("draw", prompt=session.focus.prompt)
    assert session.hear(tap).accepted
    session.hear(Said("turn to 34"))
    assert session.hear(tap).cues[0].id == "session.stale"
