"""Later families in a house are asked questions of their own."""

import pytest

from companion.app.catalogue import open_game
from tests.games.spooky_house.player import Player


def questions_of_a_first_phase(player):
    """Return all that Ada is asked up to the first check-in, and then end her story."""
    asked = set()
    while player.waiting_for != "check-in":
        plainly = {"person": "Ada, 60, she", "ask": "you choose", "write": "end of entry", "entrance": "go upstairs"}
        said = "that's everyone" if player.waiting_for == "person" and player.state["family"] else None
        player.play(said or plainly.get(player.waiting_for) or player.moves[0])
        cues = player.last["cues"]
        asked |= {cue["text"] for cue in cues if cue["id"].endswith(".question") or cue["id"].startswith("prompt.ask")}
    player.give_in()
    return asked


def test_three_families_in_a_row_are_asked_nothing_twice():
    player = Player(cards="virtual", house="Larkspur")
    asked = [questions_of_a_first_phase(player.again(seed) if seed else player) for seed in range(3)]
    assert min(map(len, asked)) >= 19
    assert len(set().union(*asked)) == sum(map(len, asked))


def test_every_experience_has_four_different_questions():
    rows = open_game("spooky-house").book.experiences.values()
    questions = [question for row in rows for question in (row.question, *row.later)]
    assert len(set(questions)) == len(questions) == 4 * len(rows)


@pytest.mark.parametrize(("card", "question"), [("ace", "Where does Ada try it first"), ("two", "What name is")])
def test_a_card_moves_on_to_its_next_question_only_if_the_house_has_had_it(writer, card, question):
    writer.give_in()
    writer.again(cards="real").make_family("Ada, 60, she")
    writer.play(f"{card} of clubs")
    assert question in writer.text


def test_a_fifth_family_gets_the_question_that_was_asked_longest_ago(writer):
    for _ in range(4):
        writer.give_in()
        writer.again(cards="real").make_family("Ada, 60, she")
        writer.play("ace of clubs")
    assert "What does Ada hope that it opens?" in writer.text
