"""A player can be reminded of what they have been told, and of nothing else."""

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
