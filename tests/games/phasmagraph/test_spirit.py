"""The companion as a spirit."""

import pytest

from companion.app.catalogue import open_game
from companion.core.moves import Move
from tests.games.phasmagraph.seances import (
    FOUR,
    RITUAL,
    inner,
    last_answer,
    seance,
    solo,
)

SEEDS = range(12)
LEXICON = open_game("phasmagraph").book.lexicon


def put(table, *questions):
    for question in questions:
        if table.state["phase"] == "asking":
            table.play(question)
    return [answer["word"].lower() for answer in table.state["answers"]]


def guess(table, question):
    table.session.play.move(Move("ask", {"words": question, "about": "yes-or-no", "claim": "guess-place"}), question)
    table.say("whose turn is it")
    return inner(table).answers[-1].word


def truth_of(word):
    assert word in LEXICON.replies["yes"] + LEXICON.replies["no"]
    return word in LEXICON.replies["yes"]


def test_the_lexicon_is_large_and_has_every_length():
    lists = [LEXICON.any_spirit, LEXICON.one_of, *(story.words for story in LEXICON.stories.values())]
    assert len({word for by_kind in lists for words in by_kind.values() for word in words}) >= 600
    assert list(open_game("phasmagraph").faults()) == []


def test_is_anybody_there_gets_a_knock():
    table = seance("spirit", "virtual", ("Sam",))
    table.play(RITUAL[0])
    assert table.last["cues"][0]["sound"] == "knock"
    assert table.state["hands"] == {"Sam": 3, "Companion": 2}


@pytest.mark.parametrize("seed", SEEDS)
def test_one_story_answers_and_asking_again_gets_the_same_truth(seed):
    table = solo(seed)
    killer, again = put(table, "Who killed you?", "Who murdered you?")
    (story,) = inner(table).secret.stories or [None]
    tellers = [id for id, its in LEXICON.stories.items() if {killer, again} <= set(its.words["culprit"])]
    assert story in tellers or (tellers and table.state["round"] == 2)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_colour_is_never_taken_back(seed):
    table = solo(seed)
    words = put(table, "Are you my grandmother?", "Are you a man?", "Are you my grandma?", "Are you a woman?")
    assert table.state["answers"][0]["kind"] == "simple"
    truths = dict(zip(("grandmother", "man", "again", "woman"), map(truth_of, words), strict=False))
    assert truths["grandmother"] == truths["again"]
    assert not (truths["grandmother"] and truths["man"])
    assert truths.get("woman") != truths["man"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_guess_agrees_with_what_was_spelled(seed):
    table = solo(seed)
    (place,) = put(table, "Where did you die?")
    assert truth_of(guess(table, f"Did you die in the {place}?"))
    if table.state["phase"] == "asking":
        assert not truth_of(guess(table, "Did you die in a submarine?"))


@pytest.mark.parametrize("seed", SEEDS)
def test_no_hand_is_too_poor_to_answer_again(seed):
    table = solo(seed)
    for question in ("Who are you?", *["Are you a man or a woman?", "Was it day or night?"] * 3):
        put(table, question)
        assert "answer.lapse" not in table.ids


def test_a_theme_that_is_ruled_out_is_no_story_of_the_spirits():
    table = solo(ruled_out=("drowning", "fire"))
    table.play("Is it dark?")
    stories = inner(table).secret.stories
    assert stories
    assert not any({"drowning", "fire"} & set(LEXICON.stories[id].tags) for id in stories)


def test_in_company_it_lets_the_players_answer_first():
    table = seance("spirit", players=FOUR[:3])
    table.play("Mara is the Medium", *RITUAL, "Tom lays a card", "Who are you?")
    assert last_answer(table)["by"] == "Companion"
    table.play("Are you cold?", "red", "Mara asks where are you")
    assert len(table.state["answers"]) == 2
    table.play({"wait": 26}, "Spirit, are you alone?")
    assert [answer["by"] for answer in table.state["answers"][2:]] == ["Companion"] * 2


@pytest.mark.parametrize(
    ("question", "sort"),
    [
        ("What was your favourite meal?", "food"),
        ("Which old hymn did she sing?", "song"),
        ("What scared the dog?", "cause"),
        ("Which window was it?", "which"),
        ("What did he do next?", "deed"),
        ("What happened to the letters?", "fate"),
        ("What happened to your sister?", "lot"),
        ("How did they get in?", "entry"),
        ("How do we end the curse?", "remedy"),
        ("How far is the church?", "distance"),
        ("How often did he call?", "often"),
        ("Who sent it?", "person"),
        ("What would you do with one more day?", "act"),
        ("How will we know it is you?", "sign"),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_a_question_gets_its_own_sort_of_word_and_keeps_it(question, sort, seed):
    first, *later = put(solo(seed), question, question)
    assert first in (LEXICON.one_of | LEXICON.any_spirit)[sort]
    assert set(later) <= {first, *LEXICON.replies["same"], *LEXICON.any_spirit.get(sort, ())}


@pytest.mark.parametrize(
    ("question", "pair"),
    [
        ("Were you a boy or a girl?", ("male", "female")),
        ("Was it mine or yours?", ("yours", "mine")),
        ("Was it Henry or his wife?", ("henry", "wife")),
    ],
)
def test_a_choice_is_between_the_words_that_differ(question, pair):
    table = solo()
    table.play(question)
    assert inner(table).answers[-1].question.pair == pair


def test_a_theme_that_is_ruled_out_is_no_word_of_any_sort():
    asked = ("How did your mother die?", "What killed the cook?", "What did he die of?")
    words = {word for seed in SEEDS for word in put(solo(seed, ruled_out=("drowning", "illness")), *asked)}
    assert words <= set(LEXICON.one_of["death"]) - {"drowned", "fever"}


@pytest.mark.parametrize("said", ["Spirit, why have you come back?", "So why have you come back, spirit?"])
def test_the_spirit_may_be_named_before_its_question_or_after(said):
    table = seance("spirit", players=("Mara", "Tom"))
    while len(table.state["answers"]) < 2:
        table.play(table.moves[0])
    table.play(said)
    assert len(table.state["answers"]) == 3


def test_alone_the_spirits_last_card_is_announced_and_the_next_ritual_is_cued():
    table, heard = solo(), []
    for question in ("Who are you?", "Where did you die?", "Who killed you?", "Why have you come?") * 3:
        if table.state["round"] == 1:
            table.play(question)
            heard += table.ids
    assert heard.index("turn.last-card") < heard.index("turn.spent") < heard.index("ritual.gone")
    table.play("sit again", RITUAL[0])
    assert table.ids[-1] == "prompt.message-alone"


def test_the_spirit_warns_before_it_takes_the_subjects_place_and_says_when_it_has():
    table = seance("spirit", players=FOUR[:2])
    table.play("Mara is the Medium", *RITUAL)
    assert "teach.spirit-lays" in table.ids
    table.play({"wait": 26})
    assert "The spirit is the Subject." in table.text
