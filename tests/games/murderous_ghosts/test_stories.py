import pytest

from companion.app.catalogue import open_game
from companion.session.messages import Said
from tests.games.murderous_ghosts.scenes import scene
from tests.support.dialogue import Dialogue

BOOK = open_game("murderous-ghosts").book


def test_there_are_eight_hauntings_and_twenty_four_rooms():
    assert (len(BOOK.hauntings), len(BOOK.rooms)) == (8, 24)


def test_a_table_meets_every_haunting_before_any_comes_again():
    table, met = Dialogue(), []
    for seed in range(9):
        session = table.household.new_game(table.session.play.game, seed=seed)
        session.hear(Said("Sam"))
        met.append(session.play.now.state.haunting)
    assert len(set(met[:8])) == 8
    assert met[8] in met[:4]


def test_a_personal_answer_comes_back_in_good_grammar(table):
    table.play("betrayal", "my sister and me", "turn to 46")
    assert "miss you: your sister and you." in table.text


def test_what_the_explorer_says_is_kept_word_for_word_and_the_ghost_is_a_person():
    table = scene("short-weight", "canteen", "turn to 16", "her eyes", "two of clubs", "I won't hurt you")
    assert "You say, I won't hurt you." in table.text
    table.play("turn to 14")
    assert "show you what she's hiding" in table.text


def test_a_lost_light_changes_every_room_after(table):
    table.play("turn to 12", "nine of clubs", "turn to 42", "five of clubs", "lost the light", "turn to 5")
    assert table.ids[0].endswith(".dark")


@pytest.mark.parametrize("haunting", BOOK.hauntings)
def test_only_the_right_remedy_lays_it_to_rest(haunting):
    for remedy in BOOK.hauntings[haunting].remedies.values():
        table = scene(haunting, "canteen", "turn to 12", "nine of clubs", "turn to 41", remedy.label, "five of clubs")
        assert table.last["ended"] == ("at-rest" if remedy.right else None)


def test_the_epilogue_tells_only_what_was_uncovered():
    table = scene("short-weight", "canteen", "turn to 35", "her eyes", "nine of clubs", "step", "turn to 50")
    assert [id for id in table.ids if ".known." in id] == ["short-weight.known.1"]


def test_the_heart_beats_harder_as_the_hand_nears_a_bust(table):
    tensions = []
    for card in ("nine of clubs", "five of clubs", "six of clubs"):
        table.play("turn to 7", "turn to 10", card)
        tensions.append(table.session.mood.tension)
    assert tensions[0] < tensions[1] < tensions[2] == 1
