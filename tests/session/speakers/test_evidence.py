"""Voices are learnt from what players say anyway, and from nothing that could be somebody else."""

import pytest

from companion.app.catalogue import about_of
from companion.app.menu.game import Menu
from companion.core.game import Setup
from companion.session.play import Play
from companion.storage.saves import Saves
from tests.support.voices import PLAYERS, Parlour, Voiced

HELP = "I will lend a hand"


@pytest.fixture
def arriving():
    return Voiced(Parlour(introductions=True))


def test_the_introductions_teach_every_voice(arriving):
    for player in PLAYERS:
        assert arriving.speak(player, "a retired soprano").player is None
    assert [arriving.speak(player, HELP).player for player in PLAYERS] == list(PLAYERS)
    assert arriving.state["deeds"] == ["Mara help", "Tom help", "Priya help"]


def test_a_known_voice_that_answers_for_others_stays_its_own_and_is_remarked_on_once(arriving):
    remarks = []
    for _ in PLAYERS:
        arriving.speak("Mara", "a retired soprano")
        remarks.append("voices.sounded-like" in arriving.ids)
    assert (arriving.known, remarks) == (["Mara"], [False, True, False])


@pytest.mark.parametrize("line", ["Mara is a soprano", "Tom lends a hand", "knock twice", HELP, "what have I done"])
def test_speaking_for_somebody_or_beside_the_question_teaches_nothing(arriving, line):
    assert arriving.speak("Priya", line).accepted
    assert arriving.known == []


def test_a_table_with_no_introductions_is_asked_once_for_each_player():
    table, asked = Voiced(), 0
    for player in PLAYERS * 2:
        table.speak(player, HELP)
        if table.ids == ["who"]:
            asked += 1
            table.speak(player, f"me {player}")
    assert (asked, table.state["deeds"]) == (3, [f"{player} help" for player in PLAYERS * 2])


def test_a_neighbour_who_says_who_it_was_is_not_learnt_as_them():
    table = Voiced()
    table.speak("Priya", HELP)
    table.speak("Tom", "me Priya")
    assert (table.taken_for("Priya"), table.taken_for("Tom")) == ("Priya", None)


def test_the_last_player_is_known_by_elimination_but_one_remark_of_a_visitor_is_not():
    table = Voiced().introduced("Mara", "Tom")
    table.speak("visitor", "knock twice")
    table.speak("Priya", "knock twice")
    assert table.known == ["Mara", "Tom"]
    table.speak("Priya", "knock twice")
    assert (table.taken_for("Priya"), table.taken_for("visitor")) == ("Priya", None)


def test_a_visitor_is_nobody():
    table = Voiced().introduced()
    for _ in range(3):
        assert table.speak("television", "knock twice").player is None
        assert table.session.speakers.now.stranger


def test_an_unsure_voice_is_left_unnamed():
    table = Voiced().introduced()
    assert table.speak("Mara+Tom", HELP).player is None
    assert not table.session.speakers.now.stranger
    assert table.ids == ["who"]


def test_one_player_is_learnt_from_accepted_moves_alone():
    table = Voiced(players=("Mara",))
    table.speak("television", "and now the weather")
    assert table.known == []
    table.speak("Mara", "knock twice")
    table.speak("television", "knock twice")
    assert (table.taken_for("Mara"), table.taken_for("television")) == ("Mara", None)


@pytest.mark.parametrize("mending", ["undo", "no I said knock twice"])
def test_undo_and_corrections_unlearn(arriving, mending):
    arriving.speak("Tom", "a retired soprano")
    assert arriving.known == ["Mara"]
    arriving.play(mending)
    assert arriving.known == []


def test_undo_leaves_a_voice_that_was_introduced():
    table = Voiced()
    table.speak("Mara", "knock twice")
    table.introduced("Mara").play("undo")
    assert table.known == ["Mara"]


def test_an_introduction_replaces_a_voice_that_was_learnt_wrongly(arriving):
    arriving.speak("visitor", "a retired soprano")
    arriving.introduced("Mara")
    assert (arriving.taken_for("Mara"), arriving.taken_for("visitor")) == ("Mara", None)


def test_a_typed_introduction_says_that_it_needs_a_voice(arriving):
    assert not arriving.say("this is Tom speaking")["accepted"]
    assert arriving.ids == ["voices.not-heard"]


def test_two_voices_that_are_alike_are_noticed_once(arriving):
    arriving.speak("Mara", "a retired soprano")
    arriving.speak("Mara", "a retired soprano")
    assert "that was Tom speaking" in arriving.text
    arriving.speak("Mara", "that was Tom speaking")
    assert "Mara and Tom sound alike" in arriving.text
    arriving.speak("Mara", "this is Tom speaking")
    assert "voices.alike" not in arriving.ids


def test_nobody_is_said_to_sound_like_a_player_who_has_gone():
    table = Voiced().introduced()
    table.session = table.user_data.new_game(Parlour(), players=("Tom", "Zoe"))
    table.speak("Mara", "this is Zoe speaking")
    assert table.ids == ["voices.learnt", "prompt"]


def at_the_menu():
    table = Voiced()
    menu = Menu({"phasmagraph": about_of("phasmagraph")}, {}, {}, first=True, first_run=False)
    table.session = table.user_data.session(Play.begin(menu, Setup("", ()), Saves(None)), (), None)
    table.say("phasmagraph")
    table.play("the first one")
    return table


def test_names_given_one_by_one_at_the_menu_carry_into_the_game():
    table = at_the_menu()
    for person, line in (("Mara", "I'm Mara"), ("Tom", "add Tom"), ("Mara", "add Priya")):
        assert table.speak(person, line).accepted
    table.session = table.user_data.new_game(Parlour(), players=("MARA", "Tom", "Priya"))
    assert table.known == ["MARA", "Tom"]
    assert table.speak("Mara", HELP).player == "MARA"


def test_one_voice_that_names_everybody_teaches_nothing():
    table = at_the_menu()
    for line in ("Mara and Tom", "add Priya"):
        assert table.speak("Tom", line).accepted
    assert table.known == []
