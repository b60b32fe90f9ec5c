"""The day's clock."""

from tests.games.treachery_hill.tables import Castle


def test_one_wait_brings_night_after_a_warning():
    table = Castle.by_day({"wait": 1079})
    assert "clock.warning" not in table.ids
    table.play({"wait": 120})
    assert (table.ids, table.state["phase"]) == (["clock.warning"], "day")
    assert table.play({"wait": 1})["state"]["phase"] == "night"
    assert Castle.by_day({"wait": 1200}).state["phase"] == "night"


def test_it_is_silent_through_an_argument_and_nudges_once():
    table = Castle.by_day({"wait": 299})
    assert table.ids == []
    assert table.play({"wait": 1})["cues"][0]["id"] == "clock.nudge"
    assert table.play({"wait": 700})["cues"] == []
    table.play("how long till dark?")
    assert "four minutes" in table.text


def test_the_clock_stops_in_a_pause_and_its_length_can_be_changed():
    table = Castle.by_day("pause", {"wait": 5000}, "resume", "make the day five minutes", {"wait": 299})
    assert table.state["phase"] == "day"
    table.refused("make the day zero minutes", "refuse.length")
    assert table.play({"wait": 1})["state"]["phase"] == "night"
    assert Castle.by_day({"wait": 30}, day_minutes=0.5).state["phase"] == "night"


def test_night_never_cuts_into_a_challenge():
    table = Castle.by_day("Mara tries something risky", {"wait": 5000}, "Tom helps")
    table.refused("call the night", "refuse.challenge-open")
    assert table.state["phase"] == "day"
    assert table.play("pay")["state"]["phase"] == "night"
