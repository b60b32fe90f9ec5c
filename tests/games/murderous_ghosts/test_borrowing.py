"""A human MC borrows the companion's rooms, ghosts and sounds, and its memory of the explorer's answers."""

import pytest

from tests.support.dialogue import Dialogue, templates_only


@pytest.fixture
def table():
    return Dialogue.begun(mode="human-mc", players=("Sam", "Jo"), language=templates_only())


def audiences(table):
    return {cue["to"] for cue in table.last["cues"]}


def borrowed(table):
    return table.session.play.now.state.borrowed


@pytest.mark.parametrize(
    ("words", "room", "sound"),
    [("boiler room", "boiler-house", "pipes"), ("hospital ward", "sick-bay", "pipes"), ("morgue", "cold-store", "hum")],
)
def test_a_room_is_found_by_meaning_and_brings_its_sound(table, words, room, sound):
    before = table.state
    table.play(f"describe a {words}")
    assert (table.ids[0], table.session.mood.soundscape, table.state) == (f"{room}.arrive", sound, before)


@pytest.mark.parametrize(
    ("said", "times"),
    [("describe a room", 24), ("read us something unsettling", 18), ("give me a ghost", 8), ("let her speak", 12)],
)
def test_nothing_repeats_soon(table, said, times):
    assert len({table.play(said) and table.text for _ in range(times)}) == times


def test_only_a_borrowed_ghost_speaks_of_its_own_story(table):
    table.play("give me a trace")
    haunting = borrowed(table).haunting
    table.play("let her speak")
    assert table.ids == ["lent.speech"]
    for said in ("give me a ghost", "let her speak", "describe the ghost", "describe the attack", "give me a clue"):
        table.play(said)
        assert table.ids[0].startswith(f"{haunting}.")


@pytest.mark.parametrize("asked", ["describe a morgue in private", {"say": "describe a morgue", "seat": "Jo"}])
def test_the_mc_hears_it_first_and_the_table_then_hears_the_same_words(table, asked):
    sound = table.session.mood.soundscape
    preview = table.play(asked)["cues"][0]["text"]
    assert (audiences(table), table.session.mood.soundscape) == ({"Jo"}, sound)
    table.play("read it out")
    assert (table.text, audiences(table)) == (preview, {"table"})
    assert not table.say("read it out")["accepted"]


def test_the_explorer_cannot_get_a_private_reading(table):
    secret = table.play({"say": "give me a ghost", "seat": "Jo"})["cues"][0]["text"]
    from_the_seat = ({"say": said, "seat": "Sam"} for said in ("read it out", "give me a clue", "repeat"))
    for line in (*from_the_seat, {"say": "read it out", "player": "Sam"}, "repeat"):
        table.say(line)
        assert secret not in table.text
    table.play("give me a clue")
    assert audiences(table) == {"Jo"}


def test_a_theme_that_is_ruled_out_stays_out_even_after_the_preview(table):
    table.play(
        "give me the ghost of a weigher", "describe the attack in private", "rule out suffocation", "read it out"
    )
    assert table.ids[0] == "short-weight.assault"
    assert table.text.startswith("The floor tips and puts you on your back. Oak comes down across you")


def test_the_x_card_lets_go_of_the_ghost(table):
    table.play("give me a ghost", "x card", "let her speak")
    assert table.ids == ["lent.speech"]


def test_a_soundscape_in_the_mcs_own_words(table):
    table.play("make it sound like heavy rain")
    assert table.session.mood.soundscape == "storm"
    assert not table.say("make it sound like a disco")["accepted"]


def test_the_mc_is_reminded_of_an_answer_in_the_explorers_own_words(table):
    question = "what did Sam say about nearly dying"
    table.play(question)
    assert table.ids[0] == "lending.answer.unasked"
    table.play("turn to 20", "I fell through the ice on my uncle's pond", question)
    assert "I fell through the ice on my uncle's pond" in table.text
    table.play("x card", question)
    assert table.ids[0] == "lending.answer.passed"


def test_an_answer_given_in_private_is_not_kept_for_the_mc(table):
    table.play("turn to 20", {"say": "a car crash", "seat": "Sam"}, "what did Sam say about nearly dying")
    assert table.ids[0] == "lending.answer.private"
