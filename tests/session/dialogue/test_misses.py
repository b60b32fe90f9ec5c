"""What is not understood is asked for again, with more help the second time."""

import pytest

from tests.support.dialogue import Dialogue, templates_only
from tests.support.vigil import Vigil


def test_two_misses_bring_the_options_by_number(table):
    table.say("flibbertigibbet")
    assert "One, betrayal" not in table.text
    table.say("flibbertigibbet")
    assert "One, betrayal. Two, cruelty." in table.text
    assert table.play("two")["state"]["entry"] == 20


@pytest.mark.parametrize("language", [None, templates_only()], ids=["model", "templates"])
def test_thanks_are_not_a_miss(language):
    table = Dialogue.begun("turn to 30", language=language)
    table.say("Got it, thanks")
    assert table.ids == [cue.id for cue in table.session.prompt()]


@pytest.mark.parametrize(("between", "knocks"), [((), 1), (("fnord blick",), 2)])
def test_i_said_corrects_the_last_move_unless_something_was_missed_since(between, knocks):
    vigil = Dialogue(Vigil(), language=templates_only())
    for line in ("knock twice", *between, "I said knock twice"):
        vigil.say(line)
    assert vigil.session.play.now.number == knocks
