"""Questions and changes of plan in the middle of things, and what the table is told of how things stand."""

import pytest

from tests.support.dialogue import Sure
from tests.treachery_hill.tables import Castle

RISK = "Tom tries something risky, cost two"


def doors(table):
    return [table.book.rooms[room].names[0] for room in table.state["doors"]]


def at_a_doorway():
    table = Castle.by_day()
    table.play(f"Tom leads us to the {doors(table)[0]}")
    return table


def test_a_question_about_the_puzzle_is_no_guess():
    table = Castle.by_day()
    table.at_a_puzzle()
    before = table.inner
    for words in ("is it alive?", "is the answer one word?"):
        table.say(words)
        assert "puzzle.no-questions" in table.ids, words
        assert table.inner == before


def test_another_may_go_first_until_strain_is_spent():
    table = at_a_doorway()
    table.play("Anna goes first")
    assert (table.inner.challenge.guest, len(table.inner.challenge.party)) == ("Anna", 5)
    table.refused("Anna goes first", "refuse.in-front")
    table.play("Mara hinders")
    table.refused("Tom goes first", "refuse.no-swap")
    Castle.by_day(RISK).refused("Anna goes first", "refuse.no-swap")


def test_a_second_party_is_acknowledged_and_kept_apart():
    table = Castle.by_day()
    one, other = doors(table)[:2]
    table.play(f"Tom and Anna go to the {one} while the others go to the {other}")
    assert table.ids[0] == "go.split"
    table.refused("Mara goes first", "refuse.other-party")


def test_a_push_and_its_die_in_one_breath_and_a_way_still_barred():
    table = at_a_doorway()
    table.play("set the cost to one", "I push it and roll a two")
    assert table.strains == {"Tom": 2}
    assert "challenge.kept-out" in table.ids


def test_what_paying_or_helping_would_do():
    table = Castle.by_day("set Tom's strain to one", "set Mara's strain to five", RISK)
    for words, answer in (
        ("what happens if I pay?", "puts Tom on three"),
        ("can Anna help him?", "the cost would be one"),
        ("can Mara help?", "would go past five"),
    ):
        table.say(words)
        assert answer in table.text
    assert table.strains == {"Tom": 1, "Mara": 5}


@pytest.mark.parametrize(("cards", "id"), [("real", "status.your-dice"), ("virtual", "status.my-dice")])
def test_who_rolls(cards, id):
    table = Castle(cards=cards)
    table.say("who rolls the dice?")
    assert id in table.ids


def test_him_is_only_whoever_has_just_been_attacked():
    table = Castle.by_day(Sure("Mara attacks Tom"), "I rolled a six", Sure("Anna attacks him too"))
    assert (table.inner.challenge.guest, table.strains) == ("Tom", {"Mara": 2, "Anna": 2})
    table.play("I rolled a six", "examine the portrait")
    table.refused("Siobhan attacks him too", "refuse.whom")


def test_the_dead_are_told_once_that_they_play_on():
    table = Castle.with_a_ghost()
    assert "death.plays-on" in table.ids
    assert "death.one-more" not in table.ids
    table.play("Tom tries something deadly, cost one", "I rolled a one", "he was innocent")
    assert table.ids.count("death.plays-on") == 1
    assert "death.one-more" in table.ids


def test_nobody_is_asked_to_confirm_what_would_be_refused():
    table = Castle.with_a_ghost("Mara tries something risky, cost two", "push it")
    table.refused("Anna's ghost makes her fail", "refuse.pushed")
    assert "yes" not in table.moves
