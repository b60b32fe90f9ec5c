"""The first stage of training, which needs no torch, on one moment of each game."""

import random

import pytest

from training import deeds, extras
from training.examples import Moment
from training.moments import GAMES, sessions_at, tables
from training.sentences import TRAINING, by_moment


@pytest.fixture(scope="module")
def sentences():
    return by_moment(sorted(TRAINING.glob("*.txt")))


@pytest.mark.parametrize("game", GAMES)
def test_labelled_sentences_become_examples_of_what_is_meant_and_what_is_not(game, sentences):
    own = {table.id for table in tables(game)}
    with_talk = (
        id for id, said in sentences.items() if any(one.means_nothing and one.manner == "near" for one in said)
    )
    written = (id for id in with_talk if id.rpartition(".")[0] in own and len(sentences[id]) > 12)
    id, session, _ = next(sessions_at([next(written)]))
    moment, rng = Moment(session, random.Random(0)), random.Random(0)
    said = [*sentences[id], *extras.joined(sentences[id], rng, dictating=session.focus.dictating)]
    examples = [example for one in said for spoken in (False, True) for example in moment.examples(one, spoken=spoken)]
    assert {True, False} <= {example.meant for example in examples}


def test_a_deed_teaches_its_kind_and_its_spans():
    id, session, _ = next(sessions_at([f"{tables('murderous-ghosts')[0].id}.3"]))
    examples = list(deeds.done_here(session.focus.grammar, id, 20, random.Random(0)))
    assert {answer.slot.name for example in examples for answer in example.slots} == {
        "deed",
        "object",
        "tool",
        "target",
        "point",
    }
    assert any(answer.span for example in examples for answer in example.slots)
