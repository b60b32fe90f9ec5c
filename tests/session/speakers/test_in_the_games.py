"""The shipped games teach the session their players' voices."""

import pytest

from tests.support.voices import PLAYERS, Voiced


@pytest.fixture
def seance():
    table = Voiced("phasmagraph", mode="human-medium")
    table.play("Mara has the highest card")
    return table


def test_a_seance_knows_everybody_after_its_opening(seance):
    assert seance.speak("Mara", "is anybody there").accepted
    for player, then in (("Tom", "do you have a message for us"), ("Priya", "are you cold")):
        assert not seance.speak(player, "I lay a card").accepted
        assert seance.speak(player, player).accepted
        assert seance.speak("Mara", then).player == "Mara"
    assert [seance.taken_for(player) for player in PLAYERS] == list(PLAYERS)


@pytest.mark.parametrize("reply", ["no, that was Tom", "this is Tom speaking"])
def test_the_commands_answer_a_seances_who(seance, reply):
    seance.play("is anybody there")
    seance.speak("Tom", "I lay a card")
    assert seance.speak("Tom", reply).understood.intent == "lay"
    assert (seance.known, seance.taken_for("Tom")) == (["Tom"], "Tom")


def test_a_card_that_was_laid_in_a_mistaken_voice_is_laid_again(seance):
    seance.play("is anybody there")
    before = seance.play("I lay a card", player="Tom")["state"]["hands"]
    after = seance.play("no, that was Priya")["state"]["hands"]
    assert (after["Priya"], after["Tom"]) == (before["Tom"], before["Priya"]) == (2, 3)


def test_the_castle_knows_everybody_by_their_characters():
    table = Voiced("treachery-hill", players=(*PLAYERS, "Leo"))
    for player, character in zip(table.session.seats, ("Lady Ash", "Colonel Pike", "Doctor Rao", "Finn"), strict=True):
        assert table.speak(player, f"my character is {character}").accepted
    assert [table.taken_for(player) for player in table.session.seats] == [*PLAYERS, "Leo"]


def test_a_castle_that_knows_nobody_learns_from_asking_who():
    table = Voiced("treachery-hill", players=(*PLAYERS, "Leo"), cards="virtual")
    while table.state["phase"] != "day":
        table.play(table.last["moves"][0])
    for line in ("I attack Tom", "Priya"):
        assert table.speak("Priya", line).accepted
    assert (table.known, table.taken_for("Priya")) == (["Priya"], "Priya")
