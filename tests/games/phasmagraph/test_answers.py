"""What a card may say, and the ways of saying it."""

import pytest

from tests.games.phasmagraph.seances import (
    RITUAL,
    asked,
    inner,
    last_answer,
    midway,
    opened,
    refused,
)


def test_at_a_table_chatter_is_no_answer():
    table = asked(manner="table")
    before = inner(table)
    for chatter in ("for sure", "yes", "pass the crisps", "what time"):
        assert table.say(chatter)["cues"] == []
    table.play({"wait": 60})
    assert inner(table) == before
    table.play("five of hearts, thief", {"wait": 60}, "what did you take from us")


class TestTheSheetsChecks:
    def test_a_five_allows_thief_and_not_ghosts(self):
        table = asked()
        assert refused(table, "five of hearts, ghosts") == "wrong-length"
        assert "six" in table.text
        assert "five" in table.text
        table.play("five of hearts, thief")
        assert last_answer(table)["word"] == "THIEF"

    def test_a_king_and_an_ace_need_eleven_letters(self):
        table = asked()
        assert refused(table, "king of spades and ace of diamonds, underneath") == "wrong-length"
        assert "eleven" in table.text
        table.play("K♠ + A♦ grandmother")
        assert last_answer(table)["cards"] == ["KS", "AD"]

    def test_an_eight_allows_innocent_even_against_its_colour(self):
        table = asked()
        table.play("black, guilty, not innocent", "Was the other?", "eight of clubs, innocent")
        assert (last_answer(table)["kind"], last_answer(table)["word"]) == ("detailed", "INNOCENT")

    @pytest.mark.parametrize("said", ["nine of clubs, yes", "yes on the nine of clubs", "yes, 9C", "black, yes"])
    def test_yes_on_a_black_card_is_refused(self, said):
        assert refused(asked("Are you there?"), said).startswith("wrong-colour")

    def test_a_new_pair_keeps_its_colours_in_later_rounds(self):
        table = asked("Was he guilty?")
        table.play("nine of clubs, guilty, not innocent", "Was his wife?")
        assert refused(table, "three of spades, innocent").startswith("wrong-colour")
        table.play("no more questions", "Tom is the Medium", RITUAL[0], "Ada lays a card", RITUAL[1], "Ada lays one")
        table.play("Was his son?")
        assert refused(table, "three of spades, innocent").startswith("wrong-colour")
        assert refused(table, "three of spades, innocent, not guilty") == "wrong-colour"
        table.play("three of hearts, innocent")
        assert last_answer(table)["kind"] == "simple"


@pytest.mark.parametrize(
    ("said", "word"),
    [
        ("Tom here, five of hearts, thief", "THIEF"),
        ("5 of hearts, thief.", "THIEF"),
        ("Tom answers with the five of hearts: thief", "THIEF"),
        ("thief, on the five of hearts", "THIEF"),
        ("I play a five and the word is thief", "THIEF"),
        ("five of hearts, the thief", "THIEF"),
        ("five of hearts, T-H-I-E-F", "THIEF"),
        ("five of hearts, tee aitch eye ee eff", "THIEF"),
        ("five of hearts, thief, T, H, I, E, F", "THIEF"),
        ("five of hearts, TH, I, E, F", "THIEF"),
        ("three of clubs, T as in Tom, O as in orange, M for mother", "TOM"),
        ("four of clubs, A double N A", "ANNA"),
        ("four of clubs, Mara", "MARA"),
        ("king and ace, grandmother", "GRANDMOTHER"),
        ("king and ace, mother-in-law", "MOTHER IN LAW"),
        ("six of clubs, O'Brien", "O'BRIEN"),
        ("five of hearts, knight", "NIGHT"),
        ("six of hearts, night", "KNIGHT"),
        ("four of hearts, fear", "FEAR"),
        ("five of hearts, again", "AGAIN"),
        ("five of hearts, seven", "SEVEN"),
        ("five of hearts, 7", "SEVEN"),
        ("three of hearts, red", "RED"),
        ("ace of hearts, I", "I"),
        ("three of clubs, yes", "YES"),
        ("three of hearts, yes, spelled out", "YES"),
        ("three of hearts, Y E S", "YES"),
    ],
)
def test_a_detailed_answer(said, word):
    table = asked()
    table.play(said)
    assert (last_answer(table)["kind"], last_answer(table)["word"]) == ("detailed", word)
    assert table.state["hands"]["Tom"] == 2 - len(last_answer(table)["cards"])


@pytest.mark.parametrize(
    ("question", "said", "word"),
    [
        ("Are you cold?", "red", "YES"),
        ("Are you cold?", "a black card", "NO"),
        ("Are you cold?", "yes", "YES"),
        ("Are you cold?", "three of hearts, yes", "YES"),
        ("Are you a man or a woman?", "red", "FEMALE"),
        ("Are you a man or a woman?", "nine of spades, mail", "MALE"),
        ("How old are you?", "black", "OLD"),
        ("Where are you?", "two of diamonds, near", "NEAR"),
    ],
)
def test_a_simple_answer_is_replaced(question, said, word):
    table = asked(question)
    table.play(said)
    assert (last_answer(table)["kind"], last_answer(table)["word"]) == ("simple", word)
    assert table.state["hands"]["Tom"] == 2


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("six of hearts, N I G H T", "wrong-length"),
        ("nine of clubs, guilty", "wrong-length"),
        ("red, thief", "no-rank"),
        ("thief", "word-alone"),
        ("five of hearts, we never found out", "one-word"),
        ("ace and ace and ace, ash", "too-few-cards"),
        ("two of clubs and two of clubs, cold", "card-twice"),
        ("black, guilty, not guilty", "bad-pair"),
        ("Ada plays the five of hearts, thief", "face-down-first"),
        ("Mara plays red", "asker-answers"),
        ({"say": "red", "seat": "Ada"}, "face-down-first"),
    ],
)
def test_a_refusal_spends_nothing(said, why):
    assert refused(asked(), said) == why


def test_a_pair_takes_one_card():
    table = asked()
    table.play("king and ace")
    assert refused(table, "guilty, not innocent") == "bad-pair"


def test_three_cards_at_most():
    table = asked(first="Ada")
    assert refused(table, "ace of clubs, ace of hearts, ace of spades, two of clubs, thief") == "too-many-cards"
    table.play("ace of clubs, ace of hearts and three of spades, thief")
    assert table.state["hands"]["Ada"] == 0


def test_a_card_on_the_table_cannot_be_played_again():
    table = asked()
    table.play("five of hearts, thief", "What did you take?")
    assert refused(table, "five of hearts, money") == "card-spent"


def test_a_word_from_the_question_is_offered_as_a_pair():
    table = asked("Was he guilty or innocent?")
    assert refused(table, "red") == "unknown-pair"
    refused(table, "nine of clubs, guilty")
    table.play("yes")
    assert table.state["colours"].items() >= {"guilty": "black", "innocent": "red"}.items()


def test_each_word_of_a_small_set_keeps_its_first_colour():
    table = asked()
    table.play("black, rope, not knife or poison", "What came next?", "two of spades, knife", "What came last?")
    assert refused(table, "Ada plays the two of hearts, knife").startswith("wrong-colour")
    table.play("Ada plays the two of hearts, poison")
    assert [answer["kind"] for answer in table.state["answers"]] == ["simple"] * 3


def test_an_answer_counts_even_if_the_microphone_missed_a_human_mediums_question():
    table = opened()
    refused(table, "yes")
    table.play("five of hearts, thief")
    assert last_answer(table)["question"] == ""


def test_a_colour_answers_yes_or_no_whatever_comes_with_it():
    table = midway()
    table.play("Did it hurt?", "Ben, black jack", "Was it quick?", "Ada has a red one. Gosh")
    table.play("Were you afraid?", "Ben, two of clubs", "Who was there?")
    assert [answer["word"] for answer in table.state["answers"][-3:]] == ["NO", "YES", "NO"]
