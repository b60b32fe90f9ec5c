"""The ritual, the turns, and who sits at the table."""

import json
import random

import pytest

from companion.core.game import Setup
from companion.kit.cards import card_name
from companion.session.position import Position
from tests.phasmagraph.seances import FOUR, RITUAL, asked, inner, last_answer, midway, opened, refused, seance
from tests.support.dialogue import Sure


def sit(table, subject):
    table.play(RITUAL[0], f"{subject} lays a card", RITUAL[1], f"{subject} lays a card", "no more questions")


@pytest.mark.parametrize(
    ("cards", "medium"),
    [
        (("ace of spades", "two of clubs"), "Tom"),
        (("jack of clubs", "ten of spades"), "Mara"),
        (("queen of spades", "king of clubs"), "Tom"),
        (("nine of spades", "nine of hearts"), "Mara"),
        (("nine of clubs", "nine of diamonds"), "Tom"),
    ],
)
def test_the_highest_card_leads(cards, medium):
    table = seance(players=FOUR[:2])
    table.play(f"Mara has the {cards[0]}", f"Tom has the {cards[1]}")
    assert table.state["medium"] == medium


def test_with_virtual_cards_it_knows_the_highest_and_a_volunteer_from_the_menu_comes_first():
    table = seance(cards="virtual")
    assert "KS" in inner(table).sitter(table.state["medium"]).hand
    assert table.state["medium"] != "Mara"
    setup = Setup("human-medium", FOUR, "virtual", 1, volunteer=True)
    assert Position.first(table.session.play.game, setup).state.medium == "Mara"


def test_who_may_lay_the_opening_cards():
    table = opened()
    table.play("no more questions", "Ada has the highest card", RITUAL[0])
    assert refused(table, "Ada lays a card") == "medium-lays"
    assert refused(table, "I lay a card") == "who-lays"
    table.play("Tom")
    refused(table, "Ben lays a card")
    assert refused(table, {"say": RITUAL[1], "seat": "Ben"}) == "not-the-medium"
    table.play(RITUAL[1])
    assert refused(table, "Tom lays a card") == "subject-twice"
    table.play("Ben lays a card")
    assert (table.state["subject"], table.state["face_down"]) == ("Ben", ["Tom", "Ben"])


def test_a_subject_who_laid_only_the_second_card_asks_first():
    table = opened(first="Ada")
    assert refused(table, "Mara asks who are you") == "not-the-asker"
    table.play("Who are you?", "five of hearts, thief")
    assert refused(table, "Tom asks what did you take") == "not-the-asker"
    table.play("What did you take?", "five of clubs, money")
    assert [(a["asker"], a["by"]) for a in table.state["answers"]] == [("Tom", "Ada"), ("Mara", "Tom")]


def test_later_only_the_medium_and_the_subject_ask_and_the_other_may_answer():
    table = midway()
    assert refused(table, "Ben asks who did it") == refused(table, "Ben here, who was it?") == "not-the-asker"
    assert refused(table, "Ben has no more questions") == "not-theirs-to-end"
    table.play("Tom asks who did it")
    assert refused(table, "Tom plays red") == "asker-answers"
    table.play("Mara plays the five of hearts, thief")


def test_a_question_that_nobody_can_answer_lapses_and_the_last_card_ends_the_round():
    table = asked(players=FOUR[:2])
    table.play("two and three, thief", "What did you take?", "four of clubs, gold", "Mara asks why")
    assert table.ids[0] == "answer.lapse"
    table.play("Tom asks why", "ace and two and two, greed")
    assert (table.state["round"], table.state["medium"], table.state["hands"]) == (2, "Tom", {"Mara": 3, "Tom": 3})


def test_the_next_medium():
    table = opened()
    table.play("Tom wants to be the Medium", "Ben wants to be the Medium", "Ada wants to be the Medium")
    assert refused(table, "Mara wants to be the Medium") == "has-led"
    table.play("no more questions")
    assert table.state["medium"] == "Tom"
    sit(table, "Ben")
    # Mara and Ada are left to be the Subject, so Ada cannot wait until the last round.
    assert table.state["medium"] == "Ada"
    sit(table, "Mara")
    assert table.state["medium"] == "Ben"
    sit(table, "Ada")
    assert table.last["ended"] == "goodbye"


def test_a_volunteer_who_already_has_the_seat_keeps_it():
    table = seance()
    table.play("Mara has the highest card", "Mara wants to be the Medium", "Ada wants to be the Medium")
    assert table.state["medium"] == "Mara"


def test_neither_the_last_medium_nor_the_last_subject_leads():
    table = opened()
    table.play("no more questions")
    assert refused(table, "Mara has the highest card") == "led-last"
    table.play("Tom has the highest card")
    sit(table, "Mara")
    table.play("Mara has the highest card")
    sit(table, "Ada")
    assert refused(table, "Ben wants to be the Medium") == "last-subject"


def test_joining_and_leaving_between_rounds():
    table = opened()
    assert refused(table, "Zoe is joining us") == refused(table, "Ben is leaving") == "mid-round"
    table.play("no more questions", "Zoe is joining us", Sure("Tom is leaving"), "tom joins us", Sure("Ben has to go"))
    assert table.state["hands"] == dict.fromkeys(("Mara", "Ada", "Zoe", "Tom"), 3)
    assert refused(table, "Zoe is joining us") == "cannot-join"
    table.play("Zoe is the Medium", RITUAL[0], "Tom lays a card", RITUAL[1])
    assert refused(table, "Tom lays a card") == "subject-twice"


def test_the_companion_takes_a_hand_when_one_player_is_left():
    table = seance(players=FOUR[:2])
    table.play(Sure("Tom is leaving"), *RITUAL, "Who are you?")
    assert last_answer(table)["by"] == "Companion"


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("What do we know?", "Who are you? Thief."),
        ("whose turn is it", "Mara, ask"),
        ("How many cards has Tom?", "Tom has one card. And one face down."),
        ("what does red mean", "yes, young, alive, female, future, or near"),
    ],
)
def test_what_the_table_may_ask(question, told):
    table = asked()
    table.play("five of hearts, thief", question)
    assert told in table.text


def test_the_story_is_read_and_exported_with_the_players_words_as_text():
    table = asked("Who are you, really, my *dear* <b>old</b> friend?")
    table.play("five of hearts, thief", Sure("goodbye"))
    assert "Thief." in table.text
    written = table.session.play.game.chronicle(inner(table))
    assert "my \\*dear\\* &lt;b&gt;old&lt;/b&gt; friend? **THIEF**" in written


def test_the_x_card_takes_an_answer_out_of_the_story_at_no_cost():
    table = midway()
    table.play("Who did it?", "Ada plays the five of hearts, thief", "X card")
    assert table.state["hands"]["Ada"] == 3
    assert "thief" not in table.session.play.game.chronicle(inner(table)).lower()


def test_at_a_table_chatter_is_no_answer():
    table = asked(manner="table")
    before = inner(table)
    for chatter in ("for sure", "yes", "pass the crisps", "what time"):
        assert table.say(chatter)["cues"] == []
    table.play({"wait": 60})
    assert inner(table) == before
    table.play("five of hearts, thief", {"wait": 60}, "what did you take from us")


class TestVirtualHands:
    def test_only_the_face_down_card_opens(self):
        table = asked(cards="virtual")
        held = card_name(inner(table).sitter("Tom").hand[0])
        assert refused(table, f"{held}, thief") == "not-face-down"
        laid = inner(table).face_down[0].card
        table.play("Tom turns it over")
        assert last_answer(table)["cards"] == [laid]

    def test_a_card_names_its_holder_and_a_colour_does_not(self):
        table = seance(cards="virtual", players=FOUR)
        table.play("Mara wants to be the Medium", RITUAL[0], "Tom lays a card", RITUAL[1], "Tom lays a card")
        table.play(*("Is it dark?", "Tom turns it over") * 2, "Mara asks is it dark", "red")
        assert table.ids == ["prompt.whose"]
        table.play(card_name(inner(table).sitter("Ben").hand[1]), {"wait": 6})
        assert last_answer(table)["by"] == "Ben"

    @pytest.mark.parametrize("mode", ["companion-medium", "human-medium", "spirit"])
    def test_no_card_in_a_hand_is_public_and_none_is_dealt_twice(self, mode):
        table, whim = seance(mode, "virtual", FOUR[:3], seed=5), random.Random(5)
        while not table.last["ended"]:
            state = inner(table)
            held = [card for s in state.people for card in s.hand] + [c.card for c in state.face_down]
            told = [cue["text"] for cue in table.last["cues"] if cue["to"] == "table" and cue["id"] != "answer.cards"]
            public = json.dumps([told, [move for move in table.last["moves"] if "seat" not in move]])
            assert not any(card_name(card) in public for card in held if card != "5H")
            assert table.session.play.game.view(state, None).keys().isdisjoint({"hand", "laid"})
            in_play = [card for s in state.people for card in s.hand] + state.decks["virtual"]
            assert len(set(in_play)) == len(in_play)
            table.play(whim.choice(table.last["moves"]))
        assert sorted(table.state["subjects"]) == sorted(FOUR[:3] + ("Companion",) * (mode == "spirit"))
