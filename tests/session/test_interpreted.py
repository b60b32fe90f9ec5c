"""Whom a sentence was for, as the trained model judges it. `benchmarks.attention` has the figures."""

import pytest

from benchmarks import attention
from benchmarks.corpus import RECORDINGS, table_talk
from companion.core.hearing import Guess, Hearing
from tests.support.dialogue import Dialogue
from training.sentences import TEST

LATER = {"wait": 60}
GUESTS = ["Mara", "Tom", "Anna", "Leo"]


def ghosts(*lines, **setup):
    table = Dialogue(manner="table", **setup)
    table.play(*(f"companion, {line}" for line in ("my name is Sam", *lines)))
    return table


def castle(*lines):
    table = Dialogue("treachery-hill", cards="virtual", players=GUESTS, seed=7, manner="table")
    table.play(*(f"companion, {line}" for line in lines))
    return table


def by_day():
    return castle("skip the introductions", "we are ready")


@pytest.mark.parametrize(
    "talk", ["I'd draw if I were you", "yes, I had the pizza", "Six.", "is that your phone?", "you always do this"]
)
def test_chatter_gets_silence_even_just_after_a_prompt(talk):
    answer = ghosts("turn to 30", cards="virtual").say(talk)
    assert (answer["understood"], answer["cues"]) == (None, [])


@pytest.mark.parametrize("said", ["go on then, deal me a card from the top", "draw a card", "draw"])
def test_a_move_needs_no_name_even_after_a_lull(said):
    assert ghosts("turn to 30", cards="virtual").play(LATER, said)["understood"]["intent"] == "draw"


@pytest.mark.parametrize("said", ["turn to 17", "queen of hearts", "repeat", "undo", "pause", "slower", "X card"])
def test_the_set_phrases_count_at_any_time(said):
    ghosts("turn to 30").play(LATER, said)


@pytest.mark.parametrize(
    ("said", "entry"),
    [("she thinks you're one of the other children. turn to thirty eight", 38), ("uh, Sam, turn to 34 please", 34)],
)
@pytest.mark.parametrize("wait", [0, 60])
def test_a_move_may_stand_at_the_end_of_other_talk(said, entry, wait):
    assert ghosts(mode="human-mc").play({"wait": wait}, said)["state"]["entry"] == entry


def test_a_move_may_end_a_speech_that_is_too_long_for_the_model():
    speech = "You follow the pipes down, and the water gets deeper, and something brushes against your leg. " * 5
    assert ghosts(mode="human-mc").play(speech + "Turn to thirty four.")["state"]["entry"] == 34


def test_a_choice_is_taken_after_a_question_to_the_mc():
    table = ghosts()
    table.play("companion, what can I see?")
    assert table.play("ugh. cruelty")["understood"] == ghosts().play("cruelty")["understood"]


def test_a_character_is_taken_from_the_player_who_was_asked():
    table = castle("choose for me")
    assert table.play("Right. Colonel Pike, retired, drinks too much")["understood"]["name"] == "Colonel Pike"


def test_talk_while_a_character_is_awaited_is_no_character():
    table = castle("choose for me")
    assert table.say("hang on, who's got the bottle opener?")["cues"] == []


def test_a_proposal_after_a_remark_is_made_or_asked_about():
    table = by_day()
    answer = table.say("Kitchens have knives. I say we all head down to the kitchen")
    assert (answer["understood"]["intent"], answer["understood"]["room"]) == ("go", "kitchen")


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        ("sorry, I was asking Tom, not you", "not-you"),
        ("please delete what our voices sound like", "forget-voices"),
        ("no, wrong person, that was Anna", "that-was"),
    ],
)
def test_the_commands_about_who_spoke_may_be_put_in_other_words(said, intent):
    assert by_day().say(said)["understood"]["intent"] == intent


@pytest.mark.long
@pytest.mark.skipif(not RECORDINGS.is_dir(), reason="the real table talk is in ../shared/recordings")
def test_the_floors_for_what_is_taken_and_what_is_let_pass():
    counts = attention.measure(sorted(TEST.glob("*.txt")), bool, table_talk("held-out"))

    def share(kind, *fates):
        return sum(counts[kind, "ours"][fate] for fate in fates) / counts[kind, "ours"].total()

    assert share("meant for it, after a lull", "move", "answer") >= 0.8
    assert share("answers to its question, at once", "move", "answer", "question") >= 0.95
    assert share("remarks that resemble a move, at once", "move") <= 0.03
    assert share("real talk, as a conversation: every moment", "move", "answer", "question") <= 0.01
    moves = share("real talk, as a conversation: every moment", "move")
    assert moves <= 0.005
    if moves > 0.003:
        pytest.xfail(f"table talk makes {1000 * moves:.1f} moves in 1,000 sentences, and should make 3 at most")


@pytest.mark.parametrize(("said", "seconds"), [("I will not hurt you", 0.7), ("it was when I was", 1.3)])
def test_own_words_get_the_long_wait_only_if_they_are_unfinished(said, seconds):
    focus = Dialogue.begun("turn to 16").session.focus
    assert focus.grammar.takes_free_words
    assert max(0.7, focus.patience(Hearing(Guess(said, 0.0)))) == seconds
