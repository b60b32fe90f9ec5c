"""Sentences in any order, in turn or out of it, leave a seance that is sound and can go on."""

import random

import pytest

from tests.games.phasmagraph.seances import FOUR, RITUAL, inner, seance

SENTENCES = (
    *RITUAL,
    *("{0} lays a card", "I lay a card", "{0}", "{0} is leaving", "{0} is joining us", "{0} wants to be the Medium"),
    *("{0} has the king of spades", "{0} asks who did it", "is it cold or dark", "where are you", "how old are you"),
    *("red", "{0} plays black", "a king", "five of hearts", "king and ace", "thief", "yes", "no", "{0} turns it over"),
    *("{0} here, a five, thief", "ace and two and two, ghost", "black, cold, not dark", "red five", "two of clubs, é1"),
    *("X card", "undo", "no more questions", "next round", "let the spirit answer", "what do we know", "whose turn"),
    *("what's my hand", "what's on the table", "how many cards has {0}", "five of hearts, not", "five of hearts, ?"),
)


@pytest.mark.parametrize("cards", ["real", pytest.param("virtual", marks=pytest.mark.long)])
@pytest.mark.parametrize("mode", ["companion-medium", "human-medium", "spirit"])
def test_any_order(mode, cards, seeds=range(2)):
    for seed in seeds:
        whim = random.Random(seed)
        table = seance(mode, cards, FOUR[: whim.randint(1, 4)], seed, virtual_for=FOUR[1 : 1 + seed % 2])
        for _ in range(120):
            if table.last["ended"]:
                break
            said = {"say": whim.choice(SENTENCES).format(whim.choice(FOUR))}
            if whim.random() < 0.3:
                move = whim.choice(table.last["moves"])
                # A guess that is agreed to may still be against the rules.
                (table.say if move == {"say": "yes"} else table.play)(move)
            else:
                table.say(said | ({"seat": whim.choice(inner(table).people).name} if whim.random() < 0.2 else {}))
            state = inner(table)
            assert all(len(s.hand) + sum(c.owner == s.name for c in state.face_down) <= 3 for s in state.sitters)
            assert len(set(state.subjects)) == len(state.subjects)
            assert state.subject is None or state.subject != state.medium
