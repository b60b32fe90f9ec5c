"""What comes around a move: a second thing, a limit, or only a pointing word. All of it is in template words."""

import pytest

from companion.core.moves import Move, Option, Phrasing
from companion.language.language import Language
from companion.language.reading import Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.session.messages import MOST_CHARACTERS
from companion.session.questions import about_doubt
from tests.support.dialogue import Dialogue, templates_only


def begun(*lines, **setup):
    return Dialogue.begun(*lines, language=templates_only(), **setup)


@pytest.fixture
def game():
    return begun()


@pytest.fixture
def ways():
    """At a choice of two ways out."""
    game = begun("sorrow", "pass", "nine of clubs")
    assert len(game.moves) == 2
    return game


def settings(game):
    return game.session.settings.now


def test_a_stretched_word_is_still_the_word(game):
    assert game.play("revengeee")["understood"] == {"intent": "choose", "option": "revenge"}


@pytest.mark.parametrize("said", ["undo twice", "go back two steps", "take back the last 2 moves"])
def test_several_moves_are_taken_back_at_once(game, said):
    offered = game.moves
    game.play("madness", "my aunt", said)
    assert game.moves == offered
    assert "two moves" in game.text


def test_it_says_how_many_it_could_take_back(game):
    game.play("madness", "undo nine times")
    assert "two moves" in game.text


@pytest.mark.parametrize(
    ("said", "ruled_out", "veiled"),
    [
        ("rule out rats, fire and drowning", {"vermin", "fire", "drowning"}, set()),
        ("rule out gore, and fire", {"gore", "fire"}, set()),
        ("Rule out gore and fire. Veil drowning.", {"gore", "fire"}, {"drowning"}),
        ("Sorrow. No more blood, please.", {"gore"}, set()),
    ],
)
def test_every_limit_is_kept(game, said, ruled_out, veiled):
    game.play(said)
    assert (set(settings(game).ruled_out), set(settings(game).veiled)) == (ruled_out, veiled)


@pytest.mark.parametrize("id", ["murderous-ghosts", "spooky-house"])
def test_a_limit_that_cannot_be_kept_is_said_to_be_so_and_never_written_down(id):
    game = Dialogue(id, cards="virtual", language=templates_only())
    before = game.session.play.now.number
    game.play("rule out clowns")
    assert game.ids[:2] == ["session.no-such-theme", "session.content-note"]
    assert game.session.play.now.number == before


def test_the_speed_is_put_back(game):
    game.play("slower", "slower", "back to your normal speed")
    assert settings(game).speed == 1


@pytest.mark.parametrize(("said", "place"), [("okay, let's take that one", 0), ("Ugh. We go the other way", 1)])
def test_a_way_that_was_asked_about_can_be_pointed_at(ways, said, place):
    named = ways.moves
    meant = ways.session.focus.match(named[place]).move
    ways.play(f"remind me about {named[0]}")
    assert ways.play(said)["understood"] == {"intent": meant.intent, **meant.slots}


def test_nothing_is_pointed_at_unless_something_was_talked_of(ways):
    before = ways.state["entry"]
    ways.say("that one")
    assert ways.state["entry"] == before


@pytest.mark.parametrize(("reply", "place"), [("the first one", 0), ("turn off", 0), ("skip", 1), ("the lamp", None)])
def test_this_or_that_is_settled_by_a_place_or_a_word_of_one(game, reply, place):
    first, second = (Option(Move(label), Phrasing(label)) for label in ("turn the lamp off", "skip the lamp"))
    question = about_doubt(Reading(first.move, first, rival=Reading(second.move, second)), game.session.table.say)
    reading = question.reply_in(game.session.language, reply)
    assert (reading and reading.move.slots["place"]) == place


def test_either_spelling_names_a_thing(game):
    option = Option(Move("go"), Phrasing("the harbour parlour"))
    assert match(Grammar(game.session.language, [option]), "the harbor parlor").move == Move("go")


def holding_nine():
    return begun("turn to 30", "nine of diamonds", "press on")


def test_a_pause_is_ended_and_a_move_made_in_one_breath():
    game = holding_nine()
    game.play("pause", "Carry on. Four of clubs.")
    assert (game.session.paused, game.state["hand"]) == (False, ["9D", "4C"])


def test_the_prompt_comes_once_after_a_pause_and_a_question():
    game = holding_nine()
    game.play("pause", "We're back. Where were we?")
    assert not game.session.paused
    assert [game.ids.count(cue.id) for cue in game.session.prompt()] == [1]


def test_a_prompt_is_not_asked_when_the_same_breath_answers_it():
    game = holding_nine()
    game.play("Throw the hand away. Jack of clubs.")
    assert game.ids[:2] == ["rule.discarded", "rule.card"]


def test_a_limit_that_is_put_twice_is_answered_once(game):
    game.play("Rule out vermin. No more rats.")
    assert game.text.count("Vermin is ruled out") == 1


def test_a_second_choice_in_one_breath_does_not_answer_the_next_prompt():
    once, twice = begun("turn to 7", "hide"), begun("turn to 7", "Hide. Watch.")
    assert twice.state == once.state


def test_thanks_and_a_moment_to_think_leave_a_question_open(game):
    for line in ("stop the game", "got it, thanks", "let me think"):
        game.say(line)
    assert game.play("yes")["ended"] == "stopped"


class TestTheJsonLine:
    def test_lists_all_the_moves_of_one_sentence_in_the_order_that_they_were_made(self, game):
        line = game.play("Sorrow. Rule out gore.")
        assert line["all"] == [{"intent": "rule-out", "theme": "gore"}, {"intent": "choose", "option": "sorrow"}]
        assert line["understood"] == line["all"][0]

    def test_has_no_list_for_one_move(self, game):
        assert "all" not in game.play("sorrow")

    def test_reports_the_move_that_a_yes_made(self, game):
        asked = game.say("stop the game")
        assert (asked["accepted"], game.play("yes")["understood"]) == (False, asked["understood"])

    def test_reports_the_theme_and_not_the_word_for_it(self, game):
        assert game.play("rule out spiders")["understood"] == {"intent": "rule-out", "theme": "vermin"}


def test_too_many_characters_are_refused_before_any_are_read(game, monkeypatch):
    monkeypatch.setattr(Language, "find_name", lambda *_: pytest.fail("it was read"))
    game.say("sorrow " * MOST_CHARACTERS)
    assert game.ids == ["session.too-long"]
