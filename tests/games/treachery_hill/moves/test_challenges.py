"""Paying, pushing, helping, hindering and assaults."""

import json
from dataclasses import replace

import pytest

from companion.core.moves import Move
from companion.games.treachery_hill.state import Challenge
from companion.session.position import Position
from tests.games.treachery_hill.tables import RISK, Castle, secretly
from tests.support.dialogue import Sure


@pytest.mark.parametrize(("die", "strain"), [("one", 5), ("3", 5), ("four", 1), ("five", 1), ("six", 0)])
def test_a_push(die, strain):
    table = Castle.by_day("set Mara's strain to one", RISK, "I'll push it", f"I rolled a {die}")
    assert table.state["guests"]["Mara"]["strain"] == strain
    assert "Mara" in table.living


def test_paying_succeeds_but_not_past_five():
    table = Castle.by_day(RISK, "I'll pay", RISK, "Mara pays", RISK)
    assert table.strains == {"Mara": 4}
    assert "pay the cost" not in table.moves
    table.refused("pay", "refuse.cannot-pay")
    table.play("Tom helps", "pay")
    assert table.strains == {"Mara": 5, "Tom": 1}


def test_a_failed_push_doubles_the_changed_cost_and_can_kill():
    table = Castle.by_day(RISK, "Tom hinders", "push it", "two")
    assert table.state["guests"]["Mara"] | {"alive": False, "ectoplasm": 3} == table.state["guests"]["Mara"]


def test_the_cost_stays_between_zero_and_four():
    table = Castle.by_day(RISK, "Tom and Anna help")
    table.refused("Kwame helps", "refuse.cost-range")
    table.play("Kwame hinders by four")
    table.refused("Tom hinders", "refuse.cost-range")
    assert table.strains == {"Tom": 1, "Kwame": 4, "Anna": 1}


def test_a_challenge_that_costs_nothing():
    table = Castle.by_day("Tom tries something risky, cost one", "Anna helps")
    assert "prompt.free" in table.ids
    table.play("great")
    assert (table.strains, table.state["challenge"]) == ({"Anna": 1}, None)


def test_who_may_not_interfere():
    table = Castle.with_a_ghost("set Tom's strain to five", RISK)
    table.refused("Tom helps", "refuse.too-strained")
    table.refused("Mara helps", "refuse.own-challenge")
    table.refused("Anna and Kwame help", "refuse.ghost-helps")
    table.refused("Kwame helps Tom", "refuse.not-theirs")
    table.refused("Kwame's ghost makes her fail", "refuse.living")
    table.refused(secretly("Kwame", "I'll pay"), "refuse.not-theirs")
    table.refused(secretly("Kwame", "Siobhan hinders"), "refuse.own-seat")
    table.play("push it")
    table.refused("Kwame helps", "refuse.pushed")
    table.refused("Anna's ghost makes her succeed", "refuse.pushed")
    table.refused("I rolled a seven", "refuse.die")


def test_a_lethal_hazard_says_so_and_a_forced_failure_kills():
    table = Castle.with_a_ghost("Tom tries to jump the pit, cost one, lethal")
    assert "challenge.lethal" in table.ids
    table.play("Anna spends one ectoplasm to make Tom fail")
    assert "Tom" not in table.living


@pytest.mark.parametrize(("die", "lives"), [("three", False), ("four", True)])
def test_an_assault_is_an_ambush_with_one_die(die, lives):
    table = Castle.with_a_ghost("set Tom's strain to two", Sure("Mara attacks Tom"))
    table.refused("Anna's ghost makes him succeed", "refuse.ambush")
    table.refused("Kwame helps", "refuse.ambush")
    table.play(f"I rolled a {die}")
    assert (table.strains["Mara"], "Tom" in table.living) == (2, lives)


def test_assaults_and_risks_that_are_refused():
    table = Castle.with_a_ghost("set Mara's strain to four")
    table.refused("Mara assaults Tom", "refuse.too-weak")
    table.refused("Tom assaults Tom", "refuse.self")
    table.refused("Tom assaults Anna", "refuse.dead")
    table.refused(secretly("Tom", "attack Mara"), "refuse.daylight")
    table.refused("Tom tries something risky, cost three", "refuse.cost")
    table.refused("set Tom's strain to six", "refuse.strain-range")


def test_a_push_rolls_a_virtual_die_at_once_and_undo_is_no_way_to_roll_again():
    table = Castle.by_day("Mara tries something risky", cards="virtual")
    table.refused("I rolled a six", "refuse.my-dice")
    first = table.play("I'll push it")["cues"]
    assert (table.ids[0], table.state["challenge"]) == ("challenge.rolled", None)
    assert table.play("undo", "push it")["cues"] == table.play("undo", "roll")["cues"] == first


def test_an_assault_rolls_a_virtual_die_as_soon_as_it_is_agreed():
    table = Castle.by_day(Sure("Mara attacks Tom"), cards="virtual")
    assert table.ids[2:4] == ["assault.needs", "challenge.rolled"]


def test_one_player_can_have_virtual_dice_at_a_real_table():
    table = Castle.by_day(RISK, "push it", virtual_for=("Tom",))
    table.refused("roll", "refuse.your-dice")
    table.play("five", "Tom tries something risky", "push it")
    assert "challenge.rolled" in table.ids


def test_with_a_real_die_rolling_is_pushing():
    table = Castle.by_day("Tom tries something risky, cost one", "roll the die")
    assert table.state["challenge"]["rolling"]


def test_urging_is_no_push():
    table = Castle.by_day("Tom tries something risky, cost two", cards="virtual")
    table.say("go on then")
    assert table.state["challenge"]


def test_roll_from_habit_recalls_the_die_for_a_minute_or_two():
    table = Castle.by_day(RISK, "push it", cards="virtual")
    before = table.inner
    table.play("roll")
    assert (table.ids, table.inner) == (["challenge.rolled-already"], before)
    table.say({"wait": 120})
    assert not table.say("roll")["accepted"]


def _with_a_second_challenge():
    """Return a table at which Mara has just pushed, and Tom's challenge has come up."""
    table = Castle.by_day(RISK, cards="virtual")
    table.inner.challenges.append(Challenge("Tom", "risk", 1))
    table.play("push it")
    return table


def test_roll_from_habit_does_not_push_the_next_guests_challenge():
    table = _with_a_second_challenge()
    table.play("roll")
    assert (table.ids, table.state["challenge"]["guest"]) == (["challenge.rolled-already", "prompt.choice"], "Tom")
    table.play("roll")
    assert "challenge.rolled" in table.ids


def test_roll_in_the_next_guests_own_voice_is_their_push():
    table = _with_a_second_challenge()
    table.play({"say": "roll", "player": "Tom"})
    assert "challenge.rolled" in table.ids


def test_a_game_that_was_saved_while_it_waited_for_roll_plays_on():
    now = Castle.by_day(RISK, cards="virtual").session.play.now
    now.state.challenge.rolling = True
    stored = now.to_store("push it", automatic=False)
    snapshot = json.loads(stored.snapshot)
    del snapshot["state"]["rolled"], snapshot["state"]["challenges"][0]["called_for"]
    waiting = Position.stored(now.game, replace(stored, snapshot=json.dumps(snapshot)))
    assert [cue.id for cue in waiting.expectation.prompt] == ["prompt.roll"]
    assert waiting.expectation.options[0].examples == ("roll",)
    after = waiting.after(Move("roll"))
    assert (after.cues[0].id, after.state.challenge) == ("challenge.rolled", None)
