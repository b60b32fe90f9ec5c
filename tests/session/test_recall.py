"""What a listener cannot look back at: what was told, what was undone, and what was missed."""

import pytest

from companion.app.catalogue import open_game
from companion.session.commands.recall import telling_of
from tests.support.dialogue import Dialogue, templates_only
from tests.support.vigil import SECRET, Vigil


@pytest.fixture
def house():
    dialogue = Dialogue(open_game("spooky-house"), cards="virtual", seed=3, language=templates_only())
    while "armchair" not in dialogue.text:
        dialogue.play(dialogue.moves[0])
    return dialogue


def told(dialogue, question, seat=None):
    return " ".join(cue.text for cue in telling_of(dialogue.session, question, seat))


def test_a_reminder_is_the_telling_and_is_not_written_down(house):
    before = house.session.play.now.number
    house.play("Remind me about the armchair")
    assert "the corner of the library" in house.text
    assert house.session.play.now.number == before


def test_what_was_never_told_is_not_recalled(house):
    assert told(house, "Where is the armchair?")
    assert not told(house, "Where is the zeppelin?")
    assert not told(house, "Does the zeppelin pilot own an armchair?")


@pytest.mark.parametrize("command", ["undo", "X card"])
def test_what_was_undone_or_struck_is_not_recalled(house, command):
    house.play(f"companion, {command}")
    assert not told(house, "Where is the armchair?")


def test_one_seats_secret_is_not_recalled_for_another():
    vigil = Dialogue(Vigil())
    seat = next(cue["to"] for cue in vigil.last["cues"] if SECRET in cue["text"])
    assert [who for who in (None, "Mara", "Tom") if told(vigil, SECRET, who)] == [seat]


def test_undo_says_what_it_took_back():
    table = Dialogue.begun("turn to 30", "nine of clubs", "undo")
    assert table.text.startswith("I have taken back, nine of clubs.")


@pytest.mark.parametrize(("between", "knocks"), [((), 1), (("fnord blick",), 2)])
def test_i_said_corrects_the_last_move_unless_something_was_missed_since(between, knocks):
    vigil = Dialogue(Vigil(), language=templates_only())
    for line in ("knock twice", *between, "I said knock twice"):
        vigil.say(line)
    assert vigil.session.play.now.number == knocks


@pytest.mark.parametrize("language", [None, templates_only()], ids=["model", "templates"])
def test_thanks_are_not_a_miss(language):
    table = Dialogue.begun("turn to 30", language=language)
    table.say("Got it, thanks")
    assert table.ids == [cue.id for cue in table.session.prompt()]
