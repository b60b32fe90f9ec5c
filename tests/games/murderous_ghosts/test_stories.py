"""How hauntings and rooms are dealt, and how what has happened colours the rest of the story."""

from companion.session.messages import Said
from tests.games.murderous_ghosts.scenes import BOOK, scene
from tests.support.dialogue import Dialogue


def test_there_are_eight_hauntings_and_twenty_four_rooms():
    assert (len(BOOK.hauntings), len(BOOK.rooms)) == (8, 24)


def test_a_table_meets_every_haunting_before_any_comes_again():
    table, met = Dialogue(), []
    for seed in range(9):
        session = table.user_data.new_game(table.session.play.game, seed=seed)
        session.hear(Said("Sam"))
        met.append(session.play.now.state.haunting)
    assert len(set(met[:8])) == 8
    assert met[8] in met[:4]


def test_a_lost_light_changes_every_room_after(table):
    table.play("turn to 12", "nine of clubs", "turn to 42", "five of clubs", "lost the light", "turn to 5")
    assert table.ids[0].endswith(".dark")


def test_the_epilogue_tells_only_what_was_uncovered():
    table = scene("short-weight", "canteen", "turn to 35", "her eyes", "nine of clubs", "step", "turn to 50")
    assert [id for id in table.ids if ".known." in id] == ["short-weight.known.1"]


def test_the_heart_beats_harder_as_the_hand_nears_a_bust(table):
    tensions = []
    for card in ("nine of clubs", "five of clubs", "six of clubs"):
        table.play("turn to 7", "turn to 10", card)
        tensions.append(table.session.mood.tension)
    assert tensions[0] < tensions[1] < tensions[2] == 1
