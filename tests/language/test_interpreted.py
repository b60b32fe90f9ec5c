"""What only the trained model can read, in any game. `benchmarks.wordings` measures how much it understands."""

import pytest

from companion.app.user_data import UserData
from companion.core.moves import Move, Option, Phrasing
from companion.language.interpret import read
from companion.language.templates.examples import match_example
from companion.language.templates.grammar import Grammar
from tests.support.dialogue import Dialogue


@pytest.fixture
def castle():
    castle = Dialogue("treachery-hill", cards="virtual", players=["Mara", "Tom", "Anna", "Leo"], seed=4)
    castle.play("skip the introductions", "we are ready")
    return castle


@pytest.mark.parametrize(
    ("said", "number"),
    [("Make it three.", 3), ("I reckon we have 5 between us", 5), ("um, there are at least twelve", 12)],
)
def test_a_new_games_own_examples_are_taken_with_their_slots(said, number):
    means = ("make it {number}", "I reckon we have {number} between us", "there are at least {number}", "I fold")
    bid = Option(Move("bid"), Phrasing("I bid {number}", means=means), examples=("I bid one",))
    grammar = Grammar(UserData(keeping=False).language, [bid])
    reading = read(grammar, said).reading
    assert (reading.move, reading.doubtful) == (Move("bid", {"number": number}), False)
    assert match_example(grammar, said).move == reading.move
    assert match_example(grammar, "don't make it three") is None
    assert match_example(grammar, "I fold") is None, "no template leaves the number out"


def test_a_paraphrase_in_company_counts_after_the_name(castle):
    castle.session.attention.manner = "table"
    castle.session.pass_time(20)
    assert not castle.say("hang on, somebody's at the door")["cues"]
    assert castle.play("Companion, hang on, somebody's at the door")["understood"] == {"intent": "pause"}


@pytest.mark.parametrize("said", ["my train leaves at six", "pass the crisps", "don't go to the ice house"])
def test_other_talk_changes_nothing(castle, said):
    before = castle.state
    assert castle.say(said)["state"] == before


@pytest.mark.parametrize(
    "talk", ["I'd draw if I were you", "yes, I had the pizza", "what?", "hold on", "Six.", "who's that?", "go back"]
)
def test_chatter_in_company_gets_silence(talk):
    answer = Dialogue.begun("turn to 30", cards="virtual", manner="table").say(talk)
    assert (answer["understood"], answer["cues"]) == (None, [])


def test_a_paraphrase_in_company_needs_the_name_even_just_after_a_prompt():
    table = Dialogue.begun("turn to 30", cards="virtual", manner="table")
    said = "go on then, deal me a card from the top"
    assert table.say(said)["understood"] is None
    assert table.say(f"Companion, {said}")["understood"]["intent"] == "draw"


def test_a_hail_before_its_name_is_no_move():
    table = Dialogue.begun("turn to 30", cards="virtual", manner="table")
    assert table.say("hey companion")["understood"] == {"intent": "call"}


@pytest.mark.parametrize(
    ("before", "said"), [((), "Marvin."), (("turn to 30", "nine of clubs"), "no I said gibberish")]
)
def test_a_word_like_nothing_legal_changes_nothing(before, said):
    table = Dialogue.begun(*before)
    state = table.state
    assert table.say(said)["state"] == state


@pytest.mark.parametrize("said", ["Where could I hide?", "Is it safe to hide?", "I won't hide"])
def test_a_question_or_a_denial_is_no_move(table, said):
    before = table.play("turn to 7")["state"]
    assert table.say(said)["state"] == before


@pytest.mark.parametrize(
    ("said", "ruled_out", "veiled"),
    [
        ("No rats, fire or drowning please", {"vermin", "fire", "drowning"}, set()),
        ("rule out gore and fire, and veil drowning", {"gore", "fire"}, {"drowning"}),
        ("No more blood, please. Sorrow.", {"gore"}, set()),
        ("The fire was deliberate, so revenge", set(), set()),
    ],
)
def test_every_limit_is_kept_and_none_is_imagined(table, said, ruled_out, veiled):
    table.play(said)
    settings = table.session.settings.now
    assert (set(settings.ruled_out), set(settings.veiled)) == (ruled_out, veiled)


@pytest.mark.parametrize("game", ["murderous-ghosts", "spooky-house"])
def test_a_limit_on_what_is_no_theme_is_never_written_down(game):
    table = Dialogue(game, cards="virtual")
    table.play("Before we start, can we avoid anything about dogs?")
    assert (table.ids[0], table.session.play.now.number) == ("session.no-such-theme", 0)


@pytest.mark.parametrize("said", ["oops, that wasn't my choice, undo that", "What? No, not that one, undo that"])
def test_a_command_is_not_kept_as_a_personal_answer(table, said):
    assert table.play("madness", said)["understood"] == {"intent": "undo"}


def test_a_correction_is_not_kept_as_a_personal_answer(table):
    assert table.play("madness", "sorry, we picked cruelty, not madness")["understood"]["option"] == "cruelty"


def test_the_other_one_replaces_a_choice_between_two(table):
    table.play("sorrow", "pass", "nine of clubs")
    first, second = table.moves
    meant = table.session.focus.match(second).move
    assert table.play(first, "no, the other one")["understood"] == {"intent": meant.intent, **meant.slots}
    assert table.ids[0] == "session.corrected"


@pytest.mark.parametrize(("reply", "ended"), [("Uh, yes, that's what I want", "stopped"), ("No, my mistake", None)])
def test_a_reply_may_be_in_other_words(table, reply, ended):
    table.say("stop the game")
    assert table.play(reply)["ended"] == ended


def test_a_pause_is_ended_and_a_move_made_in_one_breath():
    table = Dialogue.begun("turn to 30", "pause", "resume, and draw", cards="virtual")
    assert (table.session.paused, len(table.state["hand"])) == (False, 1)


def test_a_question_about_the_story_is_answered_with_its_telling_and_not_written_down():
    house = Dialogue("spooky-house", cards="virtual", seed=3)
    while "armchair" not in house.text:
        house.play(house.moves[0])
    before = house.session.play.now.number
    house.play("Which room was the armchair in again?")
    assert ("the corner of the library" in house.text, house.session.play.now.number) == (True, before)
