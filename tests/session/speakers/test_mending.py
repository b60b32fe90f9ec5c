"""A move keeps its speaker through questions and corrections, and "no, that was Priya" changes it."""

import pytest

from tests.support.voices import Parlour, Voiced

HELP, THAT_WAS = "I will lend a hand", "no, that was Priya"


@pytest.fixture
def table():
    return Voiced()


@pytest.mark.parametrize(("line", "deed"), [("I say a prayer", "Mara pray"), ("I shout aloud", "Mara whisper")])
def test_another_players_yes_leaves_the_move_its_speakers(table, line, deed):
    assert not table.say(line, "Mara")["accepted"]
    assert table.play("yes", player="Tom")["state"]["deeds"] == [deed]


@pytest.mark.parametrize(("corrector", "deed"), [(None, "Mara help"), ("Tom", "Tom help")])
def test_a_correction_is_the_first_speakers_unless_another_is_recognised(table, corrector, deed):
    table.play("knock twice", player="Mara")
    assert table.play(f"no I said {HELP}", player=corrector)["state"]["deeds"] == [deed]


def test_the_last_move_is_made_again_as_hers(table):
    table.play("Mara lends a hand")
    table.play("knock twice")
    table.play(HELP, player="Tom")
    table.play("repeat", THAT_WAS)
    assert table.state["deeds"] == ["Mara help", "knock", "Priya help"]
    assert (table.ids, table.last["understood"]) == (["voices.that-was", "done"], {"intent": "help"})
    assert table.play("undo")["state"]["deeds"] == ["Mara help", "knock"]


def test_if_it_made_no_difference_only_the_sample_moves():
    table = Voiced(Parlour(introductions=True))
    table.speak("Priya", "a retired soprano")
    step = table.session.play.now
    table.play(THAT_WAS)
    assert (table.ids, table.known) == (["voices.that-was", "prompt"], ["Priya"])
    assert table.session.play.now is step
    table.play("undo")
    assert table.known == ["Priya"]


def test_what_was_refused_as_anothers_is_tried_again(table):
    table.play(HELP, player="Mara")
    assert not table.say(HELP, "Mara")["accepted"]
    assert table.play(THAT_WAS)["state"]["deeds"] == ["Mara help", "Priya help"]


def test_what_was_answered_as_anothers_is_answered_again(table):
    table.play(HELP, "what have I done", player="Mara")
    table.play(THAT_WAS)
    assert (table.text.endswith("Priya: 0."), table.state["deeds"]) == (True, ["Mara help"])


def test_an_open_question_is_put_again_about_her(table):
    table.say("I say a prayer", "Mara")
    assert not table.say(THAT_WAS)["accepted"]
    assert table.play("yes")["state"]["deeds"] == ["Priya pray"]


def test_what_was_ignored_as_a_strangers_is_tried_again():
    table = Voiced(manner="push").introduced()
    table.speak("Mara", "knock twice")
    assert not table.speak("Priya with a cold", HELP, addressed=False).accepted
    table.speak("Tom", THAT_WAS)
    assert table.state["deeds"] == ["knock", "Priya help"]


def test_if_she_could_not_have_made_it_the_move_stands(table):
    table.play(HELP, player="Priya")
    table.play(HELP, player="Tom")
    assert not table.say(THAT_WAS)["accepted"]
    assert table.state["deeds"] == ["Priya help", "Tom help"]


def test_what_cannot_be_taken_back_needs_a_new_yes(table):
    table.play("I walk out", player="Mara")
    for reply, deed in (("no", "Mara leave"), ("yes", "Priya leave")):
        assert not table.say(THAT_WAS)["accepted"]
        assert "Shall I let Priya leave?" in table.text
        assert table.play(reply)["state"]["deeds"] == [deed]


def test_from_a_seat_it_needs_the_tables_yes(table):
    table.play(HELP, player="Mara")
    assert not table.say({"say": THAT_WAS, "seat": "Priya"})["accepted"]
    assert table.state["deeds"] == ["Mara help"]
    assert table.play("yes")["state"]["deeds"] == ["Priya help"]


def test_a_secret_move_is_never_made_again(table):
    table.play({"say": "hatch the plot", "seat": "Mara"})
    assert not table.say(THAT_WAS)["accepted"]
    table.play(HELP, player="Tom")
    table.play({"say": "hatch the plot", "seat": "Mara"}, THAT_WAS)
    assert "voices.move-stands" in table.ids
    table.say("hatch the plot", "Priya")
    table.say("no, that was Mara")
    assert table.state["deeds"] == ["Mara plot", "Tom help", "Mara plot"]


def test_a_wrong_answer_to_who_is_mended_with_the_voice(table):
    table.speak("Priya", HELP)
    table.speak("Mara", "me Tom")
    table.play(THAT_WAS)
    assert (table.state["deeds"], table.known) == (["Priya help"], ["Priya"])
    assert (table.taken_for("Priya"), table.taken_for("Mara")) == ("Priya", None)


def test_an_introduction_answers_who(table):
    table.speak("Priya", HELP)
    table.speak("Priya", "this is Priya speaking")
    assert (table.state["deeds"], table.known) == (["Priya help"], ["Priya"])


def test_after_undo_there_is_nothing_to_put_down_to_her(table):
    table.play("knock twice", HELP, "undo", player="Mara")
    assert not table.say(THAT_WAS)["accepted"]
    assert table.ids == ["voices.nothing-said"]


def test_a_voice_that_was_learnt_under_another_name_is_moved_whole():
    table = Voiced(Parlour(introductions=True))
    table.speak("Priya", "a retired soprano")
    table.speak("Priya", "knock twice")
    assert table.speak("Priya", HELP).player == "Mara"
    table.play(THAT_WAS)
    assert (table.known, table.ids) == (["Priya"], ["voices.that-was", "done"])
