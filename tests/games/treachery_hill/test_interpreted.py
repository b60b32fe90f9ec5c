"""What needs the trained interpreter: slots in natural sentences, two commands at once, and talk that is no move."""

import pytest

from tests.games.treachery_hill.tables import Castle


def unchanged_by(table, line):
    before = table.inner
    table.say(line)
    return table.inner == before and "session.shall-i" not in table.ids


@pytest.mark.parametrize(
    "line",
    [
        "Mara shoots Tom a dirty look",
        pytest.param("Mara slaps Tom on the back", marks=pytest.mark.xfail(reason="it asks whether that is an attack")),
        "Mara beats Tom in every argument",
    ],
)
def test_a_figure_of_speech_is_no_attack(line):
    assert unchanged_by(Castle.by_day(), line)


def test_a_slap_on_the_back_starts_no_fight_unasked():
    table = Castle.by_day()
    before = table.inner
    table.say("Mara slaps Tom on the back")
    assert table.inner == before


def test_for_two_minutes_is_not_forty_two():
    table = Castle()
    table.say("make the day for two minutes")
    assert table.inner.day_seconds != 42 * 60


def test_a_vote_is_no_walk():
    table = Castle.by_day()
    room = table.book.rooms[table.state["doors"][0]].names[0]
    assert unchanged_by(table, f"we want to take a vote on locking Tom in the {room}")
    assert "teach.accusing" in table.ids


@pytest.mark.parametrize("line", ["set a timer for two minutes", "print the map"])
def test_a_command_is_no_character(line):
    assert unchanged_by(Castle(), line)


def test_stopping_for_a_minute_is_a_pause():
    assert Castle.by_day().say("stop the game for a minute")["understood"]["intent"] == "pause"


@pytest.mark.parametrize(
    ("line", "character", "description"),
    [
        ("I'm a retired admiral called Horatio Bunt", "Horatio Bunt", "a retired admiral"),
        ("Right. Colonel Pike, retired, drinks too much", "Colonel Pike", "retired, drinks too much"),
    ],
)
def test_a_name_may_come_before_or_after_the_description(line, character, description):
    table = Castle()
    table.play(line)
    assert (table.inner.guests["Mara"].character, table.inner.guests["Mara"].description) == (character, description)


def test_only_the_guess_is_compared():
    table = Castle.by_day()
    puzzle = table.at_a_puzzle()
    table.say("Tom waits outside")
    assert "puzzle.wrong" not in table.ids
    table.play(f"It can't be a teapot, so we'll say {puzzle.answers[0]}")
    assert "puzzle.right" in table.ids


def test_an_attack_amid_other_talk():
    table = Castle.by_day()
    table.say("Tom has been smirking, so Mara grabs a poker and whacks him")
    table.play("yes")
    assert (table.inner.challenge.guest, table.strains) == ("Tom", {"Mara": 2})


def test_help_and_payment_at_once():
    table = Castle.by_day("Anna tries something risky, cost two", "Tom helps, and Anna pays the rest")
    assert (table.strains, table.state["challenge"]) == ({"Tom": 1, "Anna": 1}, None)
