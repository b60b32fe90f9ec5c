"""The spirit keeps one story, across guesses, spelled answers and being called back."""

import random

import pytest

from benchmarks.games.spirit_stories import matters
from companion.app.catalogue import open_game
from companion.core.moves import Move
from tests.games.phasmagraph.seances import FOUR, RITUAL, inner, seance, solo

LEXICON = open_game("phasmagraph").book.lexicon
BACK = "call the same spirit back"
ASKED = {
    "surname": ("name", "guess-name"),
    "forename": ("name", "guess-name"),
    "age": ("age", "old"),
    "cause": ("manner", "guess-manner"),
    "killer": ("culprit", "guess-culprit"),
    "killer's name": ("other-name", "guess-culprit"),
    "place": ("place", "guess-place"),
    "hour": ("hour", "guess-time"),
    "month": ("month", "guess-time"),
}
"""For each matter, these are the sort of its open question and the claim of a guess at it."""


def ask(table, words, about="yes-or-no", claim="", **likened):
    """Put a question that is already classed, and return the spirit's word, if it gave one."""
    if inner(table).phase == "between":
        table.session.play.move(Move("call-back"), BACK)
    before = len(inner(table).answers)
    table.session.play.move(
        Move("ask", {"words": words, "about": about, "claim": claim, "spirit": "spirit", **likened}), words
    )
    return next((answer.word for answer in inner(table).answers[before:]), None)


def is_yes(word):
    assert word in LEXICON.replies["yes"] + LEXICON.replies["no"]
    return word in LEXICON.replies["yes"]


def telling(story, seed=1):
    table = solo(seed)
    inner(table).secret.stories = [story]
    return table


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", ASKED)
def test_guesses_and_spelled_answers_can_all_be_true_in_any_order(name, seed):
    whim, matter, (sort, claim) = random.Random(f"{name} {seed}"), matters()[name], ASKED[name]
    table, possible = solo(whim.randrange(1000)), {*matter.values, "something else"}
    likened = {"counting": "aged"} if name == "age" else {"naming": name} if sort == "name" else {}
    for _ in range(14):
        if whim.random() < 0.25:
            possible &= matter.meant_by(ask(table, matter.open[0], sort, "the-death", **likened) or "") or possible
        else:
            value = whim.choice(sorted(possible & matter.values.keys() or matter.values))
            if word := ask(table, matter.guess[1].format(word=value, Word=value.capitalize()), claim=claim, **likened):
                possible = possible & {value} if is_yes(word) else possible - {value}
        assert possible, [(answer.question.text, answer.word) for answer in inner(table).answers]


@pytest.mark.parametrize("claim", ["guess-name", "sister", "female", ""])
def test_lady_harrington_is_not_cartwright_however_the_question_was_heard(claim):
    assert not is_yes(ask(telling("grandmother"), "Lady Harrington", claim=claim))
    table = telling("twin")
    assert is_yes(ask(table, "Lady Harrington", claim=claim))
    assert not is_yes(ask(table, "Lady Ashby", claim="guess-name"))
    assert ask(table, "What is your surname", "name", naming="surname") == "harrington"


@pytest.mark.parametrize(
    ("question", "slots", "truth"),
    [
        ("Did the landlady poison you", {"claim": "guess-manner"}, True),
        ("Did the butler poison you", {"claim": "guess-manner"}, False),
        ("Were you murdered by your nephew", {"claim": "murdered"}, False),
        ("Were you murdered by the landlady", {"claim": "guess-culprit"}, True),
        ("Were you killed with a gun", {"claim": "murdered"}, False),
        ("Did Martha kill you", {"claim": "guess-name", "naming": "culprit"}, True),
        ("Is your name Martha", {"claim": "guess-name", "naming": "own"}, False),
        ("Were you over fifty", {"claim": "old", "counting": "older"}, True),
        ("Were you under fifty", {"claim": "old", "counting": "younger"}, False),
        ("Were you in your sixties", {"claim": "old", "counting": "aged"}, False),
        ("Did she use a knife", {"claim": "guess-manner"}, False),
    ],
)
def test_every_part_of_a_guess_must_be_right(question, slots, truth):
    assert is_yes(ask(telling("lodger"), question, **slots)) == truth


def test_it_keeps_to_what_a_player_answered_for_it():
    table = seance("spirit", players=FOUR[:3])
    table.play("Mara is the Medium", *RITUAL, "Tom lays a card", "Are you alone?", "What is your name?")
    table.play("five of hearts, Ashby")
    assert is_yes(ask(table, "Is your name Ashby", claim="guess-name"))
    assert not is_yes(ask(table, "Is your name Cartwright", claim="guess-name"))


def test_a_spirit_that_is_called_back_remembers_and_a_new_one_does_not():
    table = solo()
    table.play("Who killed you?", "Are you alone?", "no more questions")
    memory = inner(table).departed
    table.play(BACK)
    assert (inner(table).secret, table.state["phase"], table.ids[0]) == (memory, "asking", "ritual.returned")
    table.play("Who are you?", "Are you alone?", "no more questions", "sit again", *RITUAL, "Who are you?")
    assert inner(table).secret.stories != memory.stories


def test_the_x_card_takes_the_story_from_a_spirit_that_has_left():
    table = solo()
    while table.state["phase"] == "asking":
        table.play(table.moves[0])
    table.play("x card", BACK)
    assert not inner(table).secret.stories
