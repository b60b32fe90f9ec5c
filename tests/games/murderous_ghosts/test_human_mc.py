"""Playing with a human MC: the prompter, an MC's own book, and the sound controls."""

import pytest

from tests.support.dialogue import Dialogue


@pytest.fixture
def table():
    return Dialogue.begun(mode="human-mc")


def test_the_mc_is_prompted_and_no_story_of_ours_is_told(table):
    assert "prompter.1" in table.ids
    assert table.moves == ["turn to 2", "closer to escape"]
    table.play("turn to 7", "turn to 8", "its hands", "nine of clubs")
    assert table.state.items() >= {"entry": 8, "mc_entry": 7, "turn": "mc"}.items()
    book = table.session.play.game.book
    assert not {id.partition(".")[0] for id in table.session.play.now.state.told} & {*book.hauntings, *book.rooms}


def test_with_the_mcs_own_book_only_the_place_is_kept(table):
    table.play("I have my own book", "turn to 61")
    assert table.ids[0] == "prompt.mc"
    table.play("turn to 45")
    assert table.state["mc_cards"] == 1
    table.play("turn to 9", "closer to escape")
    assert (table.state["mc_cards"], table.state["mc_entry"]) == (2, 9)


def test_the_mc_picks_what_matters_most_in_their_own_words(table):
    table.play("turn to 12", "what matters most is the key")
    assert "What matters most is the key." in table.text


def test_the_mc_can_end_it_at_rest(table):
    assert table.play("the ghost is at rest")["ended"] == "at-rest"


@pytest.mark.parametrize("said", ["play a knock", "k"])
def test_a_knock_by_voice_or_key(table, said):
    assert table.play(said)["cues"][0]["sound"] == "knock"


@pytest.mark.parametrize("said", ["the ghost says get <out>, now", "g get <out>, now"])
def test_the_ghost_says_the_mcs_words(table, said):
    (cue,) = table.play(said)["cues"]
    assert (cue["voice"], cue["text"]) == ("ghost", "Get <out>, now.")


def test_the_mc_sets_the_room_and_the_heartbeat(table):
    table.play("change the room to storm", "h")
    assert (table.session.mood.soundscape, table.session.mood.tension) == ("storm", 0.8)
    table.play("r", "stop the heartbeat")
    assert (table.session.mood.soundscape, table.session.mood.tension) == ("water", 0)


@pytest.mark.parametrize(
    ("at", "said", "onward"), [(5, "this room is empty", 2), (7, "they hide", 32), (17, "someone else", 38)]
)
def test_the_mc_says_what_happens(table, at, said, onward):
    assert table.play(f"turn to {at}", said)["state"]["entry"] == onward


def test_the_mc_gets_ideas_explanations_and_reminders(table):
    table.play("give me an idea")
    assert "status.idea.1" in table.ids
    table.play("turn to 9", "what does 8 do?")
    assert "status.purpose.8" in table.ids
    table.play("turn to 8", "hands", "nine of clubs")
    assert "hint.onward.9" in table.ids


def test_each_question_is_put_to_its_own_role():
    table = Dialogue.begun(mode="human-mc", players=("Sam", "Jo", "Ada"))
    assert table.session.play.now.expectation.asked == ("Jo",)
    for entry, players in ((2, ("Sam", "Ada")), (12, ("Jo",)), (30, ("Sam", "Ada"))):
        table.play(f"turn to {entry}", player="Sam")
        assert table.session.play.now.expectation.asked == players
    assert Dialogue.begun().session.play.now.expectation.asked == ()


def test_my_hand_is_the_mcs_too_when_the_mc_asks():
    table = Dialogue.begun(mode="human-mc", players=("Sam", "Jo"))
    table.play("what's my hand", player="Sam")
    assert table.ids == ["status.no-hand"]
    table.play("what's my hand", player="Jo")
    assert {"status.mc-cards", "status.no-hand"} <= set(table.ids)
    assert "Jo" in table.text
