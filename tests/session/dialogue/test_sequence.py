"""Several commands in one utterance are carried out in order, and get one answer."""

import pytest

from tests.support.dialogue import Dialogue, templates_only


def begun(*lines, **setup):
    return Dialogue.begun(*lines, language=templates_only(), **setup)


def settings(game):
    return game.session.settings.now


def holding_nine():
    return begun("turn to 30", "nine of diamonds", "press on")


def test_a_pause_is_ended_and_a_move_made_in_one_utterance():
    game = holding_nine()
    game.play("pause", "Carry on. Four of clubs.")
    assert (game.session.paused, game.state["hand"]) == (False, ["9D", "4C"])


def test_the_prompt_comes_once_after_a_pause_and_a_question():
    game = holding_nine()
    game.play("pause", "We're back. Where were we?")
    assert not game.session.paused
    assert [game.ids.count(cue.id) for cue in game.session.prompt()] == [1]


def test_a_prompt_is_not_asked_when_the_same_utterance_answers_it():
    game = holding_nine()
    game.play("Throw the hand away. Jack of clubs.")
    assert game.ids[:2] == ["rule.discarded", "rule.card"]


def test_a_second_choice_in_one_utterance_does_not_answer_the_next_prompt():
    once, twice = begun("turn to 7", "hide"), begun("turn to 7", "Hide. Watch.")
    assert twice.state == once.state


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


def test_a_limit_that_is_put_twice_is_answered_once(game):
    game.play("Rule out vermin. No more rats.")
    assert game.text.count("Vermin is ruled out") == 1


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
