"""What people say around a move: a second thing, a limit, a contrast, or only a pointing word."""

from dataclasses import replace

import pytest

from companion.app.catalogue import open_game
from companion.core.moves import Move, Option, Phrasing
from companion.language.reading import Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.session.questions import about_doubt
from tests.support.dialogue import Dialogue


@pytest.fixture
def game():
    return Dialogue.begun()


@pytest.fixture
def ways():
    """At a choice of two ways out."""
    game = Dialogue.begun("sorrow", "pass", "nine of clubs")
    assert len(game.moves) == 2
    return game


def settings(game):
    return game.session.settings.now


@pytest.mark.parametrize(
    "said",
    [
        "Ann wants sorrow but we vote revenge",
        "revenge, not cruelty",
        "What is that noise? Anyway, I'll go with revenge.",
        "Revenge. Is there a window in here?",
        "revengeee",
        "It has to be revenge. Sorry, Ida.",
        "Madness. Sorry, Revenge",
    ],
)
def test_the_choice_is_found_among_other_words(game, said):
    assert game.play(said)["understood"] == {"intent": "choose", "option": "revenge"}


def test_a_choice_that_is_only_wondered_about_is_not_made(game):
    before = game.state["entry"]
    game.say("What is on the floor? I might go with revenge, if it is blood.")
    assert game.state["entry"] == before


def test_a_correction_is_not_kept_as_a_personal_answer(game):
    assert game.play("madness", "sorry, we picked cruelty, not madness")["understood"]["option"] == "cruelty"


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
        ("No rats, fire or drowning please", {"vermin", "fire", "drowning"}, set()),
        ("rule out gore, fire is fine", {"gore"}, set()),
        ("rule out gore and fire, and veil drowning", {"gore", "fire"}, {"drowning"}),
        ("No more blood, please. Sorrow.", {"gore"}, set()),
        ("The fire was deliberate, so revenge", set(), set()),
        ("Tom isn't afraid of spiders. Cruelty.", set(), set()),
    ],
)
def test_every_limit_is_kept_and_none_is_imagined(game, said, ruled_out, veiled):
    game.play(said)
    assert (set(settings(game).ruled_out), set(settings(game).veiled)) == (ruled_out, veiled)


@pytest.mark.parametrize("said", ["rule out clowns", "Before we start, can we avoid anything about dogs?"])
def test_a_limit_that_cannot_be_kept_is_said_to_be_so_and_never_written_down(said):
    for game in (Dialogue(), Dialogue(open_game("spooky-house"), cards="virtual")):
        before = game.session.play.now.number
        game.play(said)
        assert game.ids[:2] == ["session.no-such-theme", "session.content-note"]
        assert game.session.play.now.number == before


def test_the_speed_is_put_back(game):
    game.play("slower", "slower", "back to your normal speed")
    assert settings(game).speed == 1


def test_a_stray_word_does_not_change_the_speed(game):
    game.play("Fine, slower. I choose sorrow.")
    assert settings(game).speed == 1


@pytest.mark.parametrize(("said", "place"), [("okay, let's take that one", 0), ("Ugh. We go the other way", 1)])
def test_a_way_that_was_asked_about_can_be_pointed_at(ways, said, place):
    named = ways.moves
    meant = ways.session.focus.match(named[place]).move
    ways.play(f"what is {named[0].removeprefix('take ')} like?")
    assert ways.play(said)["understood"] == {"intent": meant.intent, **meant.slots}


def test_the_other_one_replaces_a_choice_between_two(ways):
    first, second = ways.moves
    meant = ways.session.focus.match(second).move
    assert ways.play(first, "no, the other one")["understood"] == {"intent": meant.intent, **meant.slots}
    assert ways.ids[0] == "session.corrected"


def test_nothing_is_pointed_at_unless_something_was_talked_of(ways):
    before = ways.state["entry"]
    ways.say("that one")
    assert ways.state["entry"] == before


@pytest.mark.parametrize(("reply", "place"), [("the first one", 0), ("off", 0), ("skip it", 1), ("the lamp", None)])
def test_this_or_that_is_settled_by_a_place_or_a_word_of_one(game, reply, place):
    first, second = (Option(Move(label), Phrasing(label)) for label in ("turn the lamp off", "skip the lamp"))
    question = about_doubt(Reading(first.move, first, rival=Reading(second.move, second)), game.session.table.say)
    reading = question.reply_in(game.session.language, reply)
    assert (reading and reading.move.slots["place"]) == place


def test_a_move_after_and_then_is_made_second():
    castle = Dialogue(open_game("treachery-hill"), players=("Ann", "Tom", "Priya", "Ben"))
    castle.play(*["choose for me"] * 4, "we are ready")
    castle.play(castle.moves[0])
    assert castle.play("pay, and then call the night")["understood"]["intent"] == "pay"
    assert "Night falls" in castle.text


@pytest.mark.parametrize("said", ["Wait, that was not my choice! Go back", "What? No, not that one, undo that"])
def test_a_closing_command_is_not_kept_as_own_words(game, said):
    assert game.play("madness", said)["understood"]["intent"] == "undo"


def test_going_back_may_be_part_of_an_answer(game):
    assert game.play("madness", "My old school, go back")["understood"]["intent"] == "answer"


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        ("sorry, the dog barked, can u say that again", "repeat"),
        ("what are my choices rn", "options"),
        ("it slid under the sofa, hang on", "thinking"),
    ],
)
def test_a_command_amid_chat(game, said, intent):
    assert game.play(said)["understood"]["intent"] == intent


def test_a_limit_that_is_pleaded_for_is_nobodys_name():
    game = Dialogue()
    game.play("Before we begin, no spiders or fire please, Kit is terrified")
    assert set(settings(game).ruled_out) == {"vermin", "fire"}
    assert "What is your name?" in game.text


def test_a_theme_in_a_personal_answer_sets_no_limit(game):
    game.play("madness", "My brother. No fire could frighten him")
    assert not settings(game).ruled_out


def test_either_spelling_names_a_thing(game):
    option = Option(Move("go"), Phrasing("the harbour parlour"))
    assert match(Grammar(game.session.language, [option]), "the harbor parlor").move == Move("go")


def test_a_guess_is_not_made_after_no_and_a_rival_is_picked_by_its_own_word(game):
    force, look = (Option(Move(label), Phrasing(label)) for label in ("somebody forces the lock", "look at the lock"))
    guess, language = Reading(force.move, force, Fit.PARAPHRASE), game.session.language
    one = about_doubt(guess, game.session.table.say)
    assert one.in_its_light(language, "no, something else", guess).move == Move("no")
    two = about_doubt(replace(guess, rival=Reading(look.move, look)), game.session.table.say)
    assert two.meanings[two.in_its_light(language, "Jo forces it", None).move].move == force.move
    assert two.in_its_light(language, "Jo won't force it", None) is None


def holding_nine():
    return Dialogue.begun("turn to 30", "nine of diamonds", "press on")


@pytest.mark.parametrize(
    "said", ["okay, carry on. Four of clubs", "resume and four of clubs", "No need to pause, I drew the four of clubs"]
)
def test_a_pause_is_ended_and_a_move_made_in_one_breath(said):
    game = holding_nine()
    game.play("pause", said)
    assert (game.session.paused, game.state["hand"]) == (False, ["9D", "4C"])


def test_the_prompt_comes_once_after_a_pause_and_a_question():
    game = holding_nine()
    game.play("pause", "right we're back, where were we")
    assert not game.session.paused
    assert [game.ids.count(cue.id) for cue in game.session.prompt()] == [1]


@pytest.mark.parametrize("said", ["before we draw, remind me what I'm holding", "Before I draw, what's in my hand?"])
def test_a_move_that_is_put_off_is_not_made(said):
    game = Dialogue.begun("turn to 30", cards="virtual")
    assert game.say(said)["understood"] == game.say("what am I holding")["understood"]
    assert not game.state["hand"]


def test_a_prompt_is_not_asked_when_the_same_breath_answers_it():
    game = holding_nine()
    game.play("Toss 'em. New card is the jack of clubs.")
    assert game.ids[:2] == ["rule.discarded", "rule.card"]


def test_a_limit_that_is_put_twice_is_answered_once(game):
    game.play("oh and no vermin please, I can't stand rats")
    assert game.text.count("Vermin is ruled out") == 1
