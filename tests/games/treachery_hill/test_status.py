"""Questions, which get an answer and change nothing."""

import pytest

from tests.games.treachery_hill.tables import TOMS_RISK, Castle, in_a_room
from tests.support.dialogue import templates_only


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("what does push mean?", "teach.challenge"),
        ("can somebody help me?", "status.helpers"),
        ("what is strain?", "teach.strain"),
        ("what does the killer do?", "teach.killer"),
        ("can we vote?", "teach.accusing"),
        ("what happens at night?", "teach.night"),
        ("what have we found?", "status.ways-bare"),
        ("what does the boat need?", "status.lacks"),
        ("I accuse Siobhan", "role.accused"),
        ("who is alive?", "status.dead"),
    ],
)
def test_questions_change_nothing(words, id):
    table = Castle.with_a_ghost("Tom tries something risky, cost two")
    before = table.inner
    table.say(words)
    assert id in table.ids
    assert table.inner == before


def test_what_a_description_speaks_of_can_be_asked_about():
    table, room = in_a_room()
    id, thing = next(iter(room.scenery.items()))
    table.play(f"what about the {thing.names[0]}?")
    assert table.ids == [f"room.{table.inner.here}.scenery.{id}"]


def test_a_remark_gets_a_nod_and_the_question_again():
    table = Castle.by_day(language=templates_only())
    before = table.state
    table.say("I merely remark that my pearls are ruined")
    assert (table.ids[:2], table.state) == (["nod.remark", "prompt.doors"], before)


def test_why_a_guest_has_that_much_strain():
    table = Castle.by_day("Mara tries something risky, cost two", "Tom helps", "pay the cost")
    assert (table.strains, table.state["challenge"]) == ({"Mara": 1, "Tom": 1}, None)
    table.play("why is Tom on one?")
    assert "status.cause.help" in table.ids


def test_a_question_about_the_puzzle_is_no_guess():
    table = Castle.by_day()
    table.at_a_puzzle()
    before = table.inner
    for words in ("is it alive?", "is the answer one word?"):
        table.say(words)
        assert "puzzle.no-questions" in table.ids, words
        assert table.inner == before


def test_what_paying_or_helping_would_do():
    table = Castle.by_day("set Tom's strain to one", "set Mara's strain to five", TOMS_RISK)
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


def test_its_question_at_the_end_of_a_day_takes_an_answer():
    table = Castle.by_day()
    while table.state["doors"]:
        puzzle = table.at_a_puzzle()
        table.play(f"our answer is {puzzle.answers[0]}")
        table.get_through()
    for words in ("I don't trust Tom", "Tom"):
        table.say(words)
        assert "role.suspected" in table.ids, words
        assert "Tom" in table.text
