"""What a card may say, and the ways of saying it."""

import pytest

from companion.core.hearing import Guess, Hearing
from companion.session.messages import Said
from tests.phasmagraph.seances import FOUR, RITUAL, asked, inner, last_answer, midway, opened, refused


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


def test_the_word_may_come_in_the_next_breath_even_if_it_is_a_command():
    table = asked()
    table.play("four of hearts")
    assert table.ids == ["turn.word"]
    table.play({"wait": 6})
    assert table.ids == ["prompt.word"]
    table.play("help")
    assert (last_answer(table)["word"], last_answer(table)["cards"]) == ("HELP", ["4H"])


def test_a_card_alone_stands_for_its_colour_if_one_was_asked_for():
    table = asked("Did it hurt?")
    table.play("nine of clubs", {"wait": 6})
    assert last_answer(table)["word"] == "NO"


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


def test_a_name_is_asked_for_only_when_a_count_depends_on_it():
    table = midway()
    table.play("Is it dark?", "red")
    assert set(table.state["hands"].values()) == {3}
    table.play("Who did it?", "five of hearts, thief")
    assert table.ids == ["prompt.whose"]
    table.play("it's Ben")
    assert table.state["hands"] == dict.fromkeys(FOUR, 3) | {"Ben": 2}


def test_an_empty_deck_gives_no_replacement():
    table = midway()
    for _ in range(len(inner(table).decks["real"])):
        table.play("Is it dark?", "red")
    table.play("Is it dark?", "red", "Ben")
    assert "answer.empty-deck" in table.ids
    assert table.state["hands"]["Ben"] == 2
    table.play("no more questions")
    assert table.state["hands"]["Ben"] == 3


def test_a_word_is_echoed_if_the_table_heard_it_and_spelled_if_not():
    table = asked()
    table.play("five of hearts, thief")
    assert table.last["cues"][0].items() >= {"voice": "whisper", "text": "Thief."}.items()
    table.play("What did you take?", {"say": "five of clubs, money", "seat": "Tom"})
    letters = [cue for cue in table.last["cues"] if cue["id"] == "answer.letters"]
    assert " ".join(cue["text"] for cue in letters) == "M. O. N. E. Y."
    assert {(cue["voice"], cue["sound"], cue["to"]) for cue in letters} == {("spirit", "planchette", "table")}


def test_an_answer_counts_even_if_the_microphone_missed_a_human_mediums_question():
    table = opened()
    refused(table, "yes")
    table.play("five of hearts, thief")
    assert last_answer(table)["question"] == ""


def test_a_word_that_was_heard_is_not_lost_to_its_card_alone():
    table = asked(manner="table")
    table.session.hear(Said(Hearing(Guess("Three of clubs, ash.", -2.5), (Guess("three of clubs", -4.6),))))
    assert [answer.word for answer in inner(table).answers] == ["ash"]
