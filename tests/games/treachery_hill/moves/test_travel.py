"""Who goes where, who is in front, and which party has the spotlight."""

import pytest

from companion.app.catalogue import open_game
from tests.games.treachery_hill.tables import (
    FIVE,
    TOMS_RISK,
    Castle,
    door,
    doors,
)

GAME = open_game("treachery-hill")


def apart():
    """Return a table with Tom and Anna in one room and the rest, who have the spotlight, in another; and the first."""
    table = Castle.by_day()
    one, other = doors(table)[:2]
    table.play(f"Tom and Anna go to the {one} while the others go to the {other}")
    table.get_through()
    return table, one


def at_a_doorway():
    table = Castle.by_day()
    table.play(f"Tom leads us to the {doors(table)[0]}")
    return table


def test_a_failed_passage_stays_barred_and_guests_can_split_up():
    table = Castle.by_day()
    room, name = table.state["doors"][0], GAME.book.rooms[table.state["doors"][0]].names[0]
    table.play(f"Tom and Anna go to the {name}", "I rolled a one")
    assert room in table.state["doors"]
    table.play(f"Anna and Tom go to the {name}", "pay")
    assert [who for who, guest in table.state["guests"].items() if guest["room"] == room] == ["Tom", "Anna"]
    table.play(f"Mara examines the {GAME.book.rooms[room].lock[0]}")
    assert "go.comes" in table.ids
    later = next(id for id, place in table.inner.castle.places.items() if place.day == 2)
    table.refused(f"we go to the {GAME.book.rooms[later].names[0]}", "refuse.no-door")


def test_a_push_and_its_die_in_one_sentence_and_a_way_still_barred():
    table = at_a_doorway()
    table.play("set the cost to one", "I push it and roll a two")
    assert table.strains == {"Tom": 2}
    assert "challenge.kept-out" in table.ids


def test_one_may_stay_behind():
    table = Castle.by_day()
    table.play(f"everyone except Tom goes to the {door(table).names[0]}")
    assert set(table.inner.challenge.party) == set(FIVE) - {"Tom"}


def test_three_go_and_a_latecomer_follows():
    table = Castle.by_day()
    table.play(f"Mara, Tom and Anna go to the {doors(table)[0]}")
    assert set(table.inner.challenge.party) == {"Mara", "Tom", "Anna"}
    assert "challenge.behind" in table.ids
    table.play("Siobhan comes with us")
    table.get_through()
    assert len(table.inner.present(table.inner.here)) == 4
    last = table.inner.present("hall")[0].name
    table.play(f"{last} catches up with Tom")
    assert len(table.inner.occupied) == 1


def test_two_parties_set_off_in_one_sentence():
    table = Castle.by_day()
    rooms = table.state["doors"][:2]
    one, other = (table.book.rooms[room].names[0] for room in rooms)
    table.play(f"Tom and Anna go to the {one} while the others go to the {other}")
    assert "challenge.party" in table.ids
    table.get_through()
    assert {guest.name for guest in table.inner.present(rooms[0])} == {"Tom", "Anna"}
    assert len(table.inner.present(rooms[1])) == 3


def test_me_in_the_second_party_and_changing_parties():
    table = Castle.by_day()
    one, other = doors(table)[:2]
    me = table.inner.asked
    a, b, c, _ = (name for name in table.living if name != me)
    table.play(f"{a} and {b} go to the {one} while me and {c} go to the {other}")
    assert [one.party for one in table.inner.challenges] == [(a, b), (me, c)]
    table.play(f"{b} goes with {c}")
    assert [one.party for one in table.inner.challenges] == [(a,), (me, c, b)]
    table.refused(f"{a} goes with {c}", "refuse.other-party")


def test_a_second_party_is_acknowledged_and_kept_apart():
    table = Castle.by_day()
    one, other = doors(table)[:2]
    table.play(f"Tom and Anna go to the {one} while the others go to the {other}")
    assert table.ids[0] == "go.split"
    table.refused("Mara goes first", "refuse.other-party")


def test_who_is_in_front():
    table = Castle.by_day()
    room = doors(table)[0]
    table.play(f"Siobhan leads us to the {room}")
    assert (table.inner.challenge.guest, len(table.inner.challenge.party)) == ("Siobhan", 5)
    table.play("Anna goes first")
    assert table.inner.challenge.guest == "Anna"
    table.play("back away")
    asked = table.inner.asked
    table.play(f"I lead us to the {room}")
    assert (table.inner.challenge.guest, len(table.inner.challenge.party)) == (asked, 5)


def test_another_may_go_first_until_strain_is_spent():
    table = at_a_doorway()
    table.play("Anna goes first")
    assert (table.inner.challenge.guest, len(table.inner.challenge.party)) == ("Anna", 5)
    table.refused("Anna goes first", "refuse.in-front")
    table.play("Mara hinders")
    table.refused("Tom goes first", "refuse.no-swap")
    Castle.by_day(TOMS_RISK).refused("Anna goes first", "refuse.no-swap")


@pytest.mark.parametrize(
    "words",
    [
        "Switch over to Tom's group",
        "Anna searches the {}",
        "what about the others?",
    ],
)
def test_turning_to_the_other_party(words):
    table, room = apart()
    assert table.inner.asked not in ("Tom", "Anna")
    table.play(words.format(room))
    assert table.inner.asked in ("Tom", "Anna")
    assert table.book.rooms[table.inner.here].lock[0] in table.text


@pytest.mark.parametrize("line", ["over to Mara", "what about the others"])
def test_turning_to_another_party_waits_for_the_challenge_and_moves_nobody(line):
    table = Castle.by_day()
    one, other = doors(table)[:2]
    table.play(f"Tom and Anna go to the {one} while the others go to the {other}")
    table.refused(line, "refuse.challenge-open")


def test_a_party_that_is_turned_to_is_named_once():
    table, _ = apart()
    table.play("over to Anna")
    assert "go.turn" in table.ids
    assert "prompt.meanwhile" not in table.ids


@pytest.mark.long
def test_all_the_living_escape_together_and_not_on_the_first_day():
    table = Castle.by_day(seed=3)
    while max(table.state["parts"].values()) < table.state["parts_needed"]:
        table.refused("we escape", "refuse.not-ready")
        if table.state["doors"]:
            table.play(f"our answer is {table.at_a_puzzle().answers[0]}")
            table.get_through()
        else:
            role = "n " * (table.inner.killer is None)
            table.night(**dict.fromkeys(FIVE, f"{role}r 1") | ({"Tom": "y r 1"} if role else {}))
    table.play("we escape", "I rolled a one")
    assert (table.state["day"], table.last["ended"]) == (3, None)
    table.get_through()
    assert (table.last["ended"], table.living) == ("escaped", list(FIVE[1:]))
