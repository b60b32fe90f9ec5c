"""What needs the trained interpreter, in a gamebook and at the menu."""

import pytest

from companion.app.catalogue import open_game
from tests.app.menu.test_menu import after
from tests.support.dialogue import Dialogue


@pytest.mark.parametrize(
    ("entry", "said", "reached"),
    [
        (2, "I say hello", 4),
        (2, "I flee", 10),
        (3, "he beat me", 10),
        (4, "I've got the lantern", 5),
    ],
)
def test_a_choice_in_other_words(road, entry, said, reached):
    """It may ask which was meant, if it names the right one first."""
    road.play(f"turn to {entry}")
    if not road.say(said)["accepted"]:
        road.play("the first one" if "session.which" in road.ids else "yes")
    assert road.state["entry"] == reached


def test_a_part_of_a_label_chooses_it(reader):
    assert reader.play("open the door")["state"]["entry"] == 3


def test_no_does_not_take_the_only_way_on(road):
    assert road.say("no")["state"]["entry"] == 1


def test_two_scores_in_one_breath(road):
    state = road.play("set stamina to 18", "lose 2 stamina and gain 5 gold")["state"]
    assert state["scores"] == {"stamina": 16, "gold": 5}


def test_things_are_picked_out_of_the_talk(road):
    state = road.play("take the rope, the lamp and 10 gold", "I'll have the axe, it could be useful")["state"]
    assert (state["carrying"], state["scores"]) == (["rope", "lamp", "axe"], {"gold": 10})
    assert road.say("take a look around")["state"]["carrying"] == ["rope", "lamp", "axe"]


@pytest.mark.parametrize(
    ("said", "total"),
    [
        ("roll 4d6, drop the lowest", lambda *faces: sum(faces) - min(faces)),
        ("roll a die plus one, and then double it", lambda face: (face + 1) * 2),
        ("The troll attacks me. Give me two dice, less one.", lambda a, b: a + b - 1),
    ],
)
def test_a_sum_is_not_cut_into_two_commands(road, said, total):
    state = road.play(said)["state"]
    assert state["roll"] == total(*state["dice"])


def test_every_book_has_the_readers_help_and_its_own_wins(starter, home):
    (home / "rulebooks" / "ferry" / "help.yaml").write_text(
        "fighting: {asks: [how do fights work], say: Nobody fights.}"
    )
    reader = Dialogue(open_game("ferry"))
    reader.play("how do fights work?")
    assert reader.text == "Nobody fights."
    assert reader.play("do I need a pencil?")["understood"] == {"intent": "faq", "topic": "equipment"}


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("There are three of us: Ravi, Kelly and Jo", ("Ravi", "Kelly", "Jo")),
        ("I'm Ines, and this is my husband Paul", ("Ines", "Paul")),
        ("Wait a minute, the others are on their way", ()),
    ],
)
def test_names_are_picked_out_of_the_talk_around_them(said, names):
    assert after("Phasmagraph", "you be the Medium", said)[0].players == names


def test_several_answers_at_the_menu_may_come_in_one_breath():
    state, _ = after("Murderous Ghosts, just me, and you deal")
    assert (state.done, state.mode, state.cards) == ("play", "companion-mc", "virtual")


def test_a_wish_to_carry_on_a_game_that_has_no_save_starts_nothing():
    state, said = after("resume the Treachery Hill game from earlier")
    assert (state.done, said.partition(".")[0]) == (None, "Nothing that is saved fits that")


@pytest.mark.parametrize("said", ["turn to -3", "turn to 2.3", "turn to 30003"])
def test_a_number_that_no_entry_could_have_is_not_taken_for_one_that_is_like_it(road, said):
    before = road.state
    assert road.say(said)["state"] == before
