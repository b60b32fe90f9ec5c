"""The looser ways in which a table says its moves, and talk that is not for the spirits."""

import pytest

from companion.kit.cards import rank_of, suit_of
from tests.phasmagraph.seances import inner, midway, refused, seance, solo


def under_the_mediums_question():
    table = seance("companion-medium")
    table.play("Tom lays a card", "Tom lays a card", "red", "red")
    assert inner(table).question.line
    return table


def test_a_claim_without_a_suit_is_asked_for_it():
    table = seance()
    assert refused(table, "Ben's got a king") == "no-suit"
    table.play("Ben's got the king of hearts")
    assert inner(table).claims == {"Ben": "KH"}


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("wait, what are we trying to do here?", "how-to-play.aim"),
        ("how many questions have we got left?", "how-to-play.length"),
        ("can the medium answer too?", "how-to-play.roles"),
        ("I can't think of a word", "how-to-play.stuck"),
        ("remind me what red means", "status.colour"),
        ("who goes first?", "status.round"),
    ],
)
def test_a_question_about_the_game_is_not_put_to_the_spirits(said, line):
    table = under_the_mediums_question()
    before = inner(table)
    table.say(said)
    assert line in table.ids
    assert inner(table) == before


def test_asking_to_skip_lets_the_question_lapse():
    table = under_the_mediums_question()
    table.play("can I skip this one?")
    assert "answer.lapse" in table.ids


def test_the_mediums_question_never_gives_way_in_silence():
    table = under_the_mediums_question()
    question = table.state["question"]
    assert refused(table, "Are you angry with me?") == "still-open"
    table.play("yes")
    assert table.state["question"] == "Are you angry with me?"
    assert "turn.instead" in table.ids
    table.say("undo")
    assert table.state["question"] == question


def test_stray_talk_is_told_what_is_awaited():
    stray = "my tea has gone completely cold"
    table = midway()
    refused(table, stray)
    assert "no more questions" in table.text
    for said, prompt in (("Who are you?", "prompt.answer"), ("five of hearts, thief", "prompt.whose")):
        table.play(said)
        refused(table, stray)
        assert (table.last["understood"], table.ids[-1]) == (None, prompt)


@pytest.mark.parametrize("seed", range(4))
def test_a_virtual_hand_is_sorted_and_read(seed):
    table = solo(seed)
    dealt = inner(table).sitter("Sam").hand
    table.play("sort my hand")
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    by_rank = sorted(dealt, key=lambda card: ranks.index(rank_of(card)))
    assert inner(table).sitter("Sam").hand == by_rank
    assert "You hold" in table.text
    table.play("sort my cards by suit")
    assert inner(table).sitter("Sam").hand == sorted(by_rank, key=lambda card: "SHDC".index(suit_of(card)))


def test_in_company_a_hand_is_sorted_in_secret():
    table = seance(cards="virtual")
    assert refused(table, "sort my hand") == "whose-hand"
    table.play({"seat": "Ada", "say": "sort my hand"})
    assert [cue["to"] for cue in table.last["cues"]] == ["Ada"]


def test_a_real_hand_is_the_players_to_sort():
    assert refused(seance(), "sort my hand") == "real-hand"
